// A game as short text: `4453` for discs dropped into columns, and otherwise `h8 i9`. A game that
// began from a set-up board has that board in front: `XX./OO./...:c3`.
import { cellName, cellOf, columnNamed, isOnBoard, type Cell, type Size } from '../board/cells.js';
import { EMPTY, isPlayerMark, markOfSymbol, symbolOf } from '../board/marks.js';
import { describeValue, fail } from '../errors.js';
import { checkGameOrMatch, Game } from '../game/game.js';
import { landingCell } from '../game/moves.js';
import type { Rules } from '../game/rules.js';
import type { GameOrMatch } from '../game/types.js';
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
 * The moves of a game or a match as short text, which `parseMoves` and `new Match` read. Under gravity
 * with up to 9 columns, it is column digits from 1. Otherwise each move is a column letter and a row
 * number, with `a1` at the bottom left.
 *
 * @example
 * formatMoves(game); // '4453' in connect four, 'h8 i9' in gomoku
 * @throws `invalid-rules` for a match with a move that is not just a cell, or that began out of turn
 */
export function formatMoves(game: GameOrMatch): string {
  const { moves, board, startsOutOfTurn } = checkGameOrMatch(game);
  if (startsOutOfTurn) throwUnwritable('The match was set up with a turn of its own');
  const cells = moves.map((move, i) =>
    isCellMove(move)
      ? move
      : throwUnwritable(`Move ${i + 1}, ${describeValue(move)}, is not just a cell`),
  );
  const text = isAllDrops(game, cells)
    ? cells.map(({ col }) => col + 1).join('')
    : cells.map((cell) => cellName(cell, board.rows)).join(' ');
  return formatSetUp(game) + text;
}

function isCellMove(move: object): move is Cell {
  return Object.keys(move).sort().join() === 'col,player,row';
}

function throwUnwritable(cause: string): never {
  fail('invalid-rules', `${cause}, which this text cannot hold. Use JSON.stringify(match).`);
}

function hasDigitColumns({ board, variant, rules = variant?.resembles }: GameOrMatch): boolean {
  return rules?.gravity === true && board.cols <= MAX_DIGIT_COLUMNS;
}

/** Where a disc stops in a column. If the column is full or off the board, it is the top cell. */
function dropIn({ board }: GameOrMatch, col: number): Cell {
  const hasRoom = isOnBoard(board, 0, col) && board.marks[col] === EMPTY;
  return hasRoom ? cellOf(landingCell(board.marks, col, board.cols), board.cols) : { row: 0, col };
}

/** Whether its column is enough to tell each move. No disc falls past a free or blocked cell. */
function isAllDrops(game: GameOrMatch, cells: readonly Cell[]): boolean {
  if (!hasDigitColumns(game)) return false;
  const replay = game.clone();
  replay.reset();
  for (const { row, col } of cells) {
    if (dropIn(replay, col).row !== row) return false;
    replay.play(row, col);
  }
  return true;
}

/** Free and blocked cells are written as empty: the rules have them, and `#` would end a URL. */
function formatSetUp({ startBoard }: GameOrMatch): string {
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
  return readMoves(text, empty.board, (board) => (board ? new Game(rules, { board }) : empty));
}

/** Plays a text in the game that `start` makes, which is given the text's set-up board if it has one. */
export function readMoves<Played extends GameOrMatch>(
  text: unknown,
  size: Size,
  start: (board?: number[][]) => Played,
): Played {
  return withErrorContext('Cannot read the moves', () => {
    if (typeof text !== 'string') throwInvalid('They', 'text', text);
    checkLimit(text.length, MAX_STORED_TEXT, 'characters of moves');
    const setUp = SET_UP_BOARD.exec(text);
    const game = start(setUp ? readSetUp(setUp[1], size) : undefined);
    playAll(game, text.slice(setUp?.[0].length));
    return game;
  });
}

function readSetUp(text: string, { rows, cols }: Size): number[][] {
  // The length is checked first, so that a huge text is never split.
  const lines = text.length === rows * (cols + 1) - 1 ? text.toUpperCase().split('/') : [];
  if (lines.length !== rows || lines.some((line) => line.length !== cols)) {
    throwInvalid('The set-up board', `${rows}×${cols}`, text);
  }
  return lines.map((line) => Array.from(line, markOfSymbol));
}

function playAll(game: GameOrMatch, text: string): void {
  const readsDigits = hasDigitColumns(game) && !/[a-z]/i.test(text);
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
    const { row, col } = readsDigits
      ? dropIn(game, Number(move[0]) - 1)
      : cellNamed(move, game.board);
    if (!game.canPlay(row, col)) {
      const fault = explainRefusal(game, { row, col }, readsDigits);
      fail('invalid-data', `Move ${number}, ${describeValue(move[0])}, ${fault}`);
    }
    game.play(row, col);
    skipSeparators();
  }
}

const MAX_QUOTED_LENGTH = 20;

function wordAt(text: string, position: number): string {
  return text.slice(position, position + MAX_QUOTED_LENGTH).split(/[\s,]/)[0];
}

function cellNamed([, letters, digits]: RegExpExecArray, { rows }: Size): Cell {
  return { row: rows - Number(digits), col: columnNamed(letters) };
}

/** A game's own errors count rows and columns from 0, which would mislead here. */
function explainRefusal(game: GameOrMatch, { row, col }: Cell, isDrop: boolean): string {
  if (game.status !== 'playing') return 'comes after the end of the game.';
  if (!isOnBoard(game.board, row, col)) return 'is off the board.';
  if (game.board.get(row, col) !== EMPTY)
    return isDrop ? 'is in a full column.' : 'is not an empty cell.';
  const refusal = game.whyNot?.({ row, col });
  const isFloating = !refusal || refusal.code === 'floating';
  return isFloating ? 'is above an empty cell.' : `is not allowed. ${refusal.message}`;
}
