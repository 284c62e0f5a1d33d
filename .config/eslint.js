import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

// The layers of src, lowest first. A folder imports only from the layers below its own.
const layers = [
  ['internal'],
  ['board'],
  ['strategies'],
  ['analysis', 'game'],
  ['parse'],
  ['match'],
  ['bingo', 'solver'],
  ['render'],
  ['grade'],
  ['runner'],
  ['cli'],
];
const nodeLayers = ['runner', 'cli'];

function boundary(files, forbidden, mayUseNode) {
  const patterns = [{ regex: '^(?!\\.|node:)', message: 'gridrules has no runtime dependency.' }];
  if (forbidden.length > 0) {
    patterns.push({ regex: `^[./]+/(${forbidden.join('|')})/`, message: 'Imports point down.' });
  }
  if (mayUseNode) return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
  patterns.push({ regex: '^node:', message: 'Only src/cli and src/runner use Node.' });
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'require',
        'global',
        'setImmediate',
        'console',
      ],
    },
  };
}

export default ts.config(
  { ignores: ['**/dist', '.cache', '**/node_modules'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['examples/pages/**', 'test/release/browser/**'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['{test,examples}/**/*.{ts,mts,cts}'], extends: [ts.configs.strict] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowBoolean: true },
      ],
    },
  },
  boundary(['src/*.ts'], layers.flat(), false),
  { files: ['src/index.ts'], rules: { 'no-restricted-imports': 'off' } },
  ...layers.flatMap((layer, level) =>
    layer.map((name) =>
      boundary(
        [`src/${name}/**/*.ts`],
        layers
          .slice(level)
          .flat()
          .filter((other) => other !== name),
        nodeLayers.includes(name),
      ),
    ),
  ),
);
