// A game as short text: `4453` for discs dropped into columns, and otherwise `h8 i9`. A game that
// began from a set-up board has that board in front: `XX./OO./...:c3`.
import { cellName, columnNamed, isOnBoard, type Cell } from '../board/cells.js';
import { EMPTY, isPlayerMark, markOfSymbol, symbolOf } from '../board/marks.js';
import { describeValue, fail } from '../errors.js';
import { checkGame, Game } from '../game/game.js';
import type { Rules } from '../game/rules.js';
import { checkLimit, throwInvalid, type WithUndefined } from '../internal/checks.js';
import { MAX_STORED_TEXT, withErrorContext } from '../internal/stored.js';

/** With more columns than this, one digit cannot name each. */
const MAX_DIGIT_COLUMNS = 9;

const SET_UP_BOARD = /^\s*([.XO3-9/]+):/i;
/** A URL may hold `+` or `%20` in place of a space. */
const SEPARATOR = /[\s,;+]+|%20/y;
/** `1.`, `1...` or `1)`. It must begin a word, or `44.` could be a move and a number. */
const MOVE_NUMBER = /(?<=^|[\s,;+:]|%20)(\d{1,9})(?:\.{1,3}|\))/y;
const COLUMN_DIGIT = /\d/y;
const CELL_NAME = /([a-z]{1,9})(\d{1,9})/iy;

/**
 * A game's moves as short text, which `parseMoves` reads. Under gravity with up to 9 columns, it is
 * column digits from 1. Otherwise each move is a column letter and a row number, with `a1` at the
 * bottom left.
 *
 * @example
 * formatMoves(game); // '4453' in connect four, 'h8 i9' in gomoku
 * @throws `invalid-rules` if `game` is not a game
 */
export function formatMoves(game: Game): string {
  const { moves, rules } = checkGame(game);
  const text = isAllDrops(game)
    ? moves.map(({ col }) => col + 1).join('')
    : moves.map((move) => cellName(move, rules.rows)).join(' ');
  return formatSetUp(game) + text;
}

function hasDigitColumns({ gravity, cols }: Required<Rules>): boolean {
  return gravity && cols <= MAX_DIGIT_COLUMNS;
}

/** Whether its column is enough to tell each move. No disc falls past a free or blocked cell. */
function isAllDrops({ rules, moves }: Game): boolean {
  if (!hasDigitColumns(rules)) return false;
  const firstObstacleRow = new Map<number, number>();
  for (const { row, col } of [...rules.free, ...rules.blocked]) {
    firstObstacleRow.set(col, Math.min(row, firstObstacleRow.get(col) ?? row));
  }
  return moves.every(({ row, col }) => row < (firstObstacleRow.get(col) ?? rules.rows));
}

/** Free and blocked cells are written as empty: the rules have them, and `#` would end a URL. */
function formatSetUp({ startBoard }: Game): string {
  if (!startBoard?.marks.some(isPlayerMark)) return '';
  const symbolFor = (mark: number): string => symbolOf(isPlayerMark(mark) ? mark : EMPTY);
  const rows = startBoard.toArray().map((row) => row.map(symbolFor).join(''));
  return `${rows.join('/')}:`;
}

/**
 * Plays the moves in a text, and returns the game. It reads what `formatMoves` writes, and also
 * takes capitals, commas, move numbers and moves with nothing between them.
 *
 * @example
 * parseMoves('4453', connectFour());
 * parseMoves('1. H8 I9 2. J10', gomoku());
 * @throws `invalid-data`, with the number of the move at fault; `invalid-rules`, `too-large`
 */
export function parseMoves(text: string, rules: WithUndefined<Rules>): Game {
  const empty = new Game(rules);
  return withErrorContext('Cannot read the moves', () => {
    if (typeof text !== 'string') throwInvalid('They', 'text', text);
    checkLimit(text.length, MAX_STORED_TEXT, 'characters of moves');
    const setUp = SET_UP_BOARD.exec(text);
    const game = setUp ? new Game(rules, { board: readSetUp(setUp[1], empty.rules) }) : empty;
    playAll(game, text.slice(setUp?.[0].length));
    return game;
  });
}

function readSetUp(text: string, { rows, cols }: Rules): number[][] {
  // The length is checked first, so that a huge text is never split.
  const lines = text.length === rows * (cols + 1) - 1 ? text.toUpperCase().split('/') : [];
  if (lines.length !== rows || lines.some((line) => line.length !== cols)) {
    throwInvalid('The set-up board', `${rows}×${cols}`, text);
  }
  return lines.map((line) => Array.from(line, markOfSymbol));
}

function playAll(game: Game, text: string): void {
  const readsDigits = hasDigitColumns(game.rules) && !/[a-z]/i.test(text);
  let position = 0;
  /** Matches a sticky pattern at the position, and steps past it. */
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) position = pattern.lastIndex;
    return match;
  };
  const skipSeparators = (): void => {
    while (take(SEPARATOR));
  };

  skipSeparators();
  for (let number = 1; position < text.length; number++) {
    const start = position;
    // A label counts moves or rounds. A greater one is more likely to be moves and a full stop.
    const isLabelPossible = Number(take(MOVE_NUMBER)?.[1] ?? number) <= number;
    skipSeparators();
    const move = isLabelPossible ? take(readsDigits ? COLUMN_DIGIT : CELL_NAME) : null;
    if (!move) {
      const wanted = readsDigits ? 'a column digit' : 'a column letter and a row number';
      throwInvalid(`Move ${number}`, wanted, wordAt(text, start));
    }
    const fault = readsDigits
      ? tryDrop(game, Number(move[0]) - 1)
      : tryPlay(game, cellNamed(move, game));
    if (fault) fail('invalid-data', `Move ${number}, ${describeValue(move[0])}, ${fault}.`);
    skipSeparators();
  }
}

const MAX_QUOTED_LENGTH = 20;

function wordAt(text: string, position: number): string {
  return text.slice(position, position + MAX_QUOTED_LENGTH).split(/[\s,]/)[0];
}

function cellNamed([, letters, digits]: RegExpExecArray, { rules }: Game): Cell {
  return { row: rules.rows - Number(digits), col: columnNamed(letters) };
}

// A game's own errors count rows and columns from 0, which would mislead here. So these two play
// the move if it is legal, and otherwise return what is wrong with it.

function tryDrop(game: Game, col: number): string | undefined {
  const cell = game.landing(col);
  const isFull = !cell && game.status === 'playing' && isOnBoard(game.rules, 0, col);
  return isFull ? 'is in a full column' : tryPlay(game, cell ?? { row: 0, col });
}

function tryPlay(game: Game, { row, col }: Cell): string | undefined {
  if (game.status !== 'playing') return 'comes after the end of the game';
  if (!isOnBoard(game.rules, row, col)) return 'is off the board';
  if (game.board.get(row, col) !== EMPTY) return 'is not an empty cell';
  if (!game.canPlay(row, col)) return 'is above an empty cell';
  game.play(row, col);
  return undefined;
}
