import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// The two builds run side by side, so neither may do the cleaning.
rmSync('dist', { recursive: true, force: true });
cpSync('src/grader/adapters', 'dist/adapters', {
  recursive: true,
  filter: (path) => !path.endsWith('__pycache__'),
});

/** The libraries that are bundled into the command and its adapters, and those that they use. */
const BUNDLED = ['@exodus/bytes', 'buffer-crc32', 'crc-32', 'pend', 'yaml', 'yauzl', 'yazl'];
const licenceOf = (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`;
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', BUNDLED.map(licenceOf).join('\n\n'));

export default [
  {
    entry: {
      index: 'src/index.ts',
      bingo: 'src/bingo/index.ts',
      render: 'src/render/index.ts',
      grade: 'src/grader/index.ts',
      solver: 'src/solver/index.ts',
      match: 'src/match/index.ts',
    },
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // Inlines constants such as EMPTY, which makes moves quicker.
    minifySyntax: true,
    // Entries share one copy of each class under require() only with both of these.
    splitting: true,
    treeshake: { moduleSideEffects: false },
    // tsup's declaration build sets baseUrl, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  // The command is one file, because `pack` copies it into an autograder.
  {
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    target: 'node20',
    splitting: false,
    removeNodeProtocol: false,
    // Some of the libraries are CommonJS, and require Node's own modules.
    banner: {
      js: "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
    },
  },
];
