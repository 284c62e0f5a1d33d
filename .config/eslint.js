import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules, NODE_FOLDERS } from './eslint-imports.js';

const NODE_GLOBALS = ['process', 'Buffer', 'require', 'global', 'setImmediate', 'console'];

export default ts.config(
  { ignores: ['**/dist', '**/.cache', '**/node_modules'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['examples/pages/**', 'test/release/browser/**'],
    languageOptions: { globals: globals.browser },
  },
  // A starter file has names that the student has yet to use, and a loop that they have yet to end.
  {
    files: ['examples/assignments/**'],
    rules: { 'no-unused-vars': 'off', 'no-unreachable': 'off' },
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
  {
    files: ['src/**/*.{ts,cjs}'],
    plugins: { imports: { rules: importRules } },
    rules: { 'imports/layers': 'error', 'imports/no-cycle': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    ignores: NODE_FOLDERS.map((folder) => `src/${folder}**`),
    rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] },
  },
);
