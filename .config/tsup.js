import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

// The builds run side by side, so none may do the cleaning.
rmSync('dist', { recursive: true, force: true });
cpSync('src/grader/adapters', 'dist/adapters', {
  recursive: true,
  filter: (path) => !/(?:__pycache__|javascript)$/.test(path),
});

// JavaScript's adapter and launcher use a parser, so each is bundled into one file.
buildSync({
  entryPoints: ['main', 'program/main'].map((name) => `src/grader/adapters/javascript/${name}.cjs`),
  outdir: 'dist/adapters/javascript',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  // The project's own settings would make the code strict, which it is not written to be.
  tsconfigRaw: {},
});

/** The libraries that are bundled into the command and its adapters, and those that they use. */
const BUNDLED = [
  ...['@exodus/bytes', 'yaml', 'acorn', 'acorn-jsx', 'acorn-walk'],
  ...['yauzl', 'pend', 'yazl', 'buffer-crc32', 'crc-32'],
];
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
