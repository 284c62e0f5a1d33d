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
      '"click", or text with {row} and {col}, with {index}, or under gravity with {col}';
    throwInvalid('program.move', wanted, program.move.join('\n'));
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

/** Whether a typed move has a placeholder. */
export function movesBy({ move }: ParsedProgram, name: 'row' | 'col' | 'index'): boolean {
  return move !== 'click' && move.flatMap(placeholdersIn).includes(name);
}

/** The lines to type for a move, or its one click. The cell may be off the board. */
export function inputsFor(game: ProgramGame, cell: Cell): Input[] {
  const { move } = game.program;
  const { rows, cols } = game.game.compiled.rules;
  if (move === 'click') return [{ x: (cell.col + 0.5) / cols, y: (cell.row + 0.5) / rows }];
  const values = {
    row: writeRow(game, cell.row),
    col: writeCol(game, cell.col),
    index: writeIndex(game, cell),
  };
  return move.map((line) => fillIn(line, values));
}

/** A cell in the student's numbering. */
export function nameCell(game: ProgramGame, { row, col }: Cell): string {
  return `row ${writeRow(game, row)}, column ${writeCol(game, col)}`;
}

/** Each player's mark, as it is printed. */
export function markTexts({ assignment }: ProgramGame): string[] {
  return assignment.marks.players.map(String);
}

/** In a window the marks are the student's own choice, so players go by their numbers. */
export function nameProgramPlayer(game: ProgramGame, player: number): string {
  return `Player ${game.program.move === 'click' ? player : markTexts(game)[player - 1]}`;
}
