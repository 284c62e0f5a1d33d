import { resolve } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { importRules } from '../../.config/eslint-imports.js';

const config = {
  files: ['**/*.{ts,cjs}'],
  languageOptions: { parser: ts.parser },
  plugins: { imports: { rules: importRules } },
  rules: { 'imports/layers': 'error', 'imports/no-cycle': 'error' },
};

test.each([
  ['game/game.ts', "import { Board } from '../board/board.js';", undefined],
  ['cli/main.ts', "import 'node:fs';", undefined],
  ['board/board.ts', "import type { Game } from '../game/game.js';", 'lower layers'],
  ['bingo/card.ts', "export { solve } from '../solver/solve.js';", 'lower layers'],
  ['grader/suite.ts', "await import('./run/files.js');", 'lower layers'],
  ['grader/suite.ts', "import 'node:fs';", 'may not import node:fs'],
  ['game/game.ts', "import 'fast-check';", 'may not import fast-check'],
  ['other/new.ts', "import '../errors.js';", 'Give this folder a layer'],
  ['game/rules.ts', "import type { Game } from './game.js';", 'game/rules.ts → game/game.ts'],
  ['grader/adapters/javascript/loader.cjs', "require('./main.cjs');", 'Import cycle'],
])('in %s, the linter judges %s', (file, code, words) => {
  const messages = new Linter().verify(code, config, resolve('src', file));
  expect(messages.map(({ message }) => message)).toEqual(
    words ? [expect.stringContaining(words)] : [],
  );
});
