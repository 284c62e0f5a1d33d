import type { ReadonlyBoard } from '../../board/board.js';
import { cellOf, isOnBoard, type Cell } from '../../board/cells.js';
import { BLOCKED, EMPTY, FREE } from '../../board/marks.js';
import { describeValue, fail } from '../../errors.js';
import { isGame, type Game } from '../../game/game.js';
import { opponentOf } from '../../game/rules.js';
import type { GameResult } from '../../game/types.js';
import { checkKeys, isList, isRecord, throwInvalid } from '../../internal/checks.js';
import { oneLine } from '../../internal/text.js';
import { matchFromGame, type AnyMatch, type Match } from '../match.js';
import type { VariantState } from '../state.js';
import { isVariant, PLAIN_RULES } from '../variant.js';
import { BLACK, WHITE } from '../variants/shared.js';
import { formatPoint } from './sgf-stones.js';

/** Limit: rows or columns that `toSgf` writes. SGF names each with a small or a capital letter. */
const MAX_SGF_SIDE = 52;

/** The options of {@link toSgf}. */
export interface SgfOptions {
  /** The names of players 1 and 2. Each is written under the colour that the player has. */
  readonly names?: readonly string[] | undefined;
}

const STONE_KEYS = ['row', 'col', 'mark', 'player'];
const NODES_IN_A_LINE = 10;
/** SGF's letters for a win by resignation, on time and by forfeit. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/^resign/i, 'R'],
  [/^time/i, 'T'],
  [/^(?:forfeit|foul)/i, 'F'],
];

/**
 * Writes a two-player game in which every move places a stone as SGF, with its set-up stones and its
 * result. A choice of colour in a swap opening becomes a comment.
 *
 * @example
 * toSgf(match, { names: ['player-1', 'player-2'] });
 * @throws `invalid-rules` for a game that SGF cannot hold
 */
export function toSgf<State extends VariantState, Move extends object>(
  matchOrGame: Match<State, Move> | Game,
  options: SgfOptions = {},
): string {
  const names = checkNames(checkKeys(options, 'the options', ['names']).names ?? []);
  const match = toMatch(matchOrGame);
  const { rows, cols } = match.board;
  const { name } = match.variant;
  // Where the players have no colours of their own, player 1 counts as black.
  const black = match.markOf(1) === WHITE ? 2 : 1;
  const replay = match.clone();
  replay.goTo(0);

  const root = [
    ';FF[4]GM[4]CA[UTF-8]',
    `SZ[${rows === cols ? cols : `${cols}:${rows}`}]`,
    textProperty('RU', name === PLAIN_RULES ? '' : name),
    textProperty('PB', names.at(black - 1)),
    textProperty('PW', names.at(opponentOf(black) - 1)),
    formatResult(match.result(), black),
    formatSetUp(replay),
  ];
  const nodes = match.moves.map((move, i) => {
    const lineEnd = i % NODES_IN_A_LINE === 0 ? '\n' : '';
    return lineEnd + formatNextMove(replay, move, i + 1);
  });
  return `(${root.join('')}${nodes.join('')})\n`;
}

function checkNames(names: unknown): readonly string[] {
  const isValid = isList(names) && names.length <= 2 && names.every((n) => typeof n === 'string');
  return isValid ? names : throwInvalid('names', 'a list of two names', names);
}

/** It does not use `instanceof`, since the game may come from the other build (ESM or CommonJS). */
function toMatch(given: unknown): AnyMatch {
  if (isRecord(given) && isVariant(given.variant) && typeof given.clone === 'function') {
    const match = given as unknown as AnyMatch;
    checkWritable(match.board, match.variant.players);
    return match;
  }
  if (!isGame(given)) throwInvalid('What toSgf writes', 'a Match or a Game', given);
  checkWritable(given.board, given.rules.players);
  return matchFromGame(given);
}

function checkWritable({ rows, cols, marks }: ReadonlyBoard, players: number): void {
  if (players !== 2) fail('invalid-rules', `SGF has two players, and this game has ${players}.`);
  if (Math.max(rows, cols) > MAX_SGF_SIDE) {
    const limit = `SGF names up to ${MAX_SGF_SIDE} rows and columns`;
    fail('invalid-rules', `${limit}, and this board is ${rows}×${cols}.`);
  }
  if (marks.includes(FREE) || marks.includes(BLOCKED)) {
    fail('invalid-rules', 'SGF has no free or blocked cells, and this board has some.');
  }
}

function colourOf(mark: number): string {
  if (mark === BLACK) return 'B';
  if (mark === WHITE) return 'W';
  fail('invalid-rules', `SGF has only the marks 1 and 2, and this game has ${mark}.`);
}

function textProperty(name: string, text = ''): string {
  // To a reader, a replacement character before an escape is a sign of the wrong encoding.
  const plain = oneLine(text).replaceAll('\ufffd', '?');
  return plain === '' ? '' : `${name}[${plain.replace(/[\\\]]/g, '\\$&')}]`;
}

/** A reason that the stones do not show goes in the game's comment too. */
function formatResult(result: GameResult<string> | null, black: number): string {
  if (!result) return '';
  const { winner, reason } = result;
  const comment = textProperty('GC', ['pattern', 'draw'].includes(reason) ? '' : reason);
  if (winner === null) return `RE[0]${comment}`;
  const how = ENDINGS.find(([pattern]) => pattern.test(reason))?.[1] ?? '';
  return `RE[${winner === black ? 'B' : 'W'}+${how}]${comment}`;
}

function formatSetUp({ board, turn }: AnyMatch): string {
  const points = new Map<string, string>();
  for (const [index, mark] of board.marks.entries()) {
    if (mark === EMPTY) continue;
    const name = `A${colourOf(mark)}`;
    points.set(name, `${points.get(name) ?? name}[${formatPoint(cellOf(index, board.cols))}]`);
  }
  const stones = [...points.values()].sort().join('');
  const statesTurn = turn !== null && (stones !== '' || turn !== BLACK);
  return statesTurn ? `${stones}PL[${colourOf(turn)}]` : stones;
}

/** Steps `replay` past the move, since only the board shows which mark a move has placed. */
function formatNextMove(replay: AnyMatch, move: { player: number }, number: number): string {
  const before = replay.state.board;
  replay.redo();
  if ('choose' in move && replay.state.board === before) {
    return `;${textProperty('C', `Player ${move.player} chooses ${String(move.choose)}.`)}`;
  }

  const { row, col } = move as unknown as Cell;
  const isStone =
    Object.keys(move).every((key) => STONE_KEYS.includes(key)) &&
    isOnBoard(before, row, col) &&
    before.get(row, col) === EMPTY &&
    replay.board.get(row, col) !== EMPTY;
  if (!isStone) {
    const fault = `move ${number} is ${describeValue(move)}`;
    fail('invalid-rules', `SGF holds only moves that place a stone, and ${fault}.`);
  }
  return `;${colourOf(replay.board.get(row, col))}[${formatPoint({ row, col })}]`;
}
