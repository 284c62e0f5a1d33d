import { existsSync } from 'node:fs';

const entry = { index: 'src/index.ts' };
for (const name of ['bingo', 'render', 'grade', 'solver']) {
  if (existsSync(`src/${name}/index.ts`)) entry[name] = `src/${name}/index.ts`;
}

export default {
  entry,
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  clean: true,
  // Inlines constants such as EMPTY, which makes moves quicker. Names and layout are kept.
  minifySyntax: true,
  // Entries share one copy of each class under require() only with both of these.
  splitting: true,
  treeshake: true,
  // tsup's declaration build sets baseUrl, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
};
