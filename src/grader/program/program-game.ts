// One game of a whole-program assignment, and what is typed or clicked to play it.
import type { Cell } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { throwInvalid } from '../../internal/checks.js';
import type { ParsedAssignment, ParsedGame, ParsedProgram } from '../assignment/parsed.js';
import { fillIn, placeholdersIn } from '../assignment/program.js';
import { writeCol, writeIndex, writeRow, type Notation } from '../notation.js';
import type { Input } from './conversation.js';

export interface ProgramGame extends Notation {
  readonly program: ParsedProgram;
  /** The lines that are typed before the first move. */
  readonly setup: readonly string[];
}

export function createProgramGame(
  assignment: ParsedAssignment,
  program: ParsedProgram,
  game: ParsedGame,
): ProgramGame {
  const { rows, cols, gravity, win } = game.compiled.rules;
  if (game.function !== undefined) {
    fail('invalid-data', 'A game cannot have a "function" beside "program".');
  }
  if (game.k === 0 && program.setup.flatMap(placeholdersIn).includes('k')) {
    fail('invalid-data', `program.setup has {k}, but "${win.name}" has no single k.`);
  }
  const namesCell =
    movesBy(program, 'index') || (movesBy(program, 'col') && (gravity || movesBy(program, 'row')));
  if (program.move !== 'click' && !namesCell) {
    const wanted =
      '"click", or text with {row} and {col}, with {index}, or under gravity with {col} ({rowLetter} and {colLetter} count as {row} and {col})';
    throwInvalid('program.move', wanted, program.move.join('\n'));
  }
  const lettersNeeded = Math.max(
    hasPlaceholder(program, 'rowLetter') ? rows : 0,
    hasPlaceholder(program, 'colLetter') ? cols : 0,
  );
  if (lettersNeeded > program.letters.length) {
    fail(
      'invalid-data',
      `A ${rows}×${cols} board needs ${lettersNeeded} letters, but program.letters has only ${program.letters.length}: "${program.letters.join('')}". Give more, or use {row} and {col}.`,
    );
  }
  const setup = program.setup.map((line) => fillIn(line, { rows, cols, k: game.k }));
  return { assignment, task: assignment.tasks[0], game, program, setup };
}

/** A program learns which game to play only from what is typed, so that must tell them apart. */
export function checkSetupsDiffer(games: readonly ProgramGame[]): void {
  const rulesOf = ({ game }: ProgramGame): string => JSON.stringify(game.compiled.rules);
  for (const [i, game] of games.entries()) {
    const first = games.findIndex(({ setup }) => setup.join('\n') === game.setup.join('\n'));
    if (rulesOf(games[first]) === rulesOf(game)) continue;
    fail(
      'invalid-data',
      `games[${first}] and games[${i}] differ, but the program would be told the same for both. Use {rows}, {cols} and {k} in program.setup, or make two assignments.`,
    );
  }
}

function hasPlaceholder({ move }: ParsedProgram, name: string): boolean {
  return move !== 'click' && move.flatMap(placeholdersIn).includes(name);
}

/** Whether a typed move gives that coordinate, as a number or as a letter. */
export function movesBy(program: ParsedProgram, name: 'row' | 'col' | 'index'): boolean {
  return hasPlaceholder(program, name) || hasPlaceholder(program, `${name}Letter`);
}

/** The value of each placeholder of a move. A cell that is off the board may have no letter. */
function coordinatesOf(game: ProgramGame, cell: Cell) {
  const [row, col] = [writeRow(game, cell.row), writeCol(game, cell.col)];
  const [rowLetter, colLetter] = [row, col].map((number) =>
    letterAt(game.program.letters, number - game.task.countFrom),
  );
  return { row, col, index: writeIndex(game, cell), rowLetter, colLetter };
}

/** One place past the end of "ABC" is D. Nothing comes before the first letter, or after Z. */
function letterAt(letters: readonly string[], place: number): string | undefined {
  if (place !== letters.length) return letters[place];
  const next = String.fromCodePoint((letters[place - 1].codePointAt(0) ?? 0) + 1);
  const isNew = letters.every((letter) => letter.toLowerCase() !== next.toLowerCase());
  return isNew && /\p{L}/u.test(next) ? next : undefined;
}

/** Whether a move can name the cell, which may be off the board. */
export function canName(game: ProgramGame, cell: Cell): boolean {
  return Object.entries(coordinatesOf(game, cell)).every(
    ([name, value]) => value !== undefined || !hasPlaceholder(game.program, name),
  );
}

/** The lines to type for a move, or its one click. The cell may be off the board. */
export function inputsFor(game: ProgramGame, cell: Cell): Input[] {
  const { move } = game.program;
  const { rows, cols } = game.game.compiled.rules;
  if (move === 'click') return [{ x: (cell.col + 0.5) / cols, y: (cell.row + 0.5) / rows }];
  return move.map((line) => fillIn(line, coordinatesOf(game, cell)));
}

/** A cell's row and column in the student's numbering or lettering. */
export function labelsOf(game: ProgramGame, cell: Cell): { row: string; col: string } {
  const coordinates = coordinatesOf(game, cell);
  const nameOf = (side: 'row' | 'col'): string =>
    String(
      coordinates[
        hasPlaceholder(game.program, `${side}Letter`) ? (`${side}Letter` as const) : side
      ],
    );
  return { row: nameOf('row'), col: nameOf('col') };
}

export function nameCell(game: ProgramGame, cell: Cell): string {
  const { row, col } = labelsOf(game, cell);
  return `row ${row}, column ${col}`;
}

/** Each player's mark, as it is printed. */
export function markTexts({ assignment }: ProgramGame): string[] {
  return assignment.marks.players.map(String);
}

/** In a window the marks are the student's own choice, so players go by their numbers. */
export function nameProgramPlayer(game: ProgramGame, player: number): string {
  return `Player ${game.program.move === 'click' ? player : markTexts(game)[player - 1]}`;
}
