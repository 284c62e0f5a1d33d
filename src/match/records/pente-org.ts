// pente.org's text export, which is modelled on chess's PGN: headers such as `[Game "Pente"]`, one on
// each line, and then the moves and the result, as in `1. K10 L10 2. K7 0-1`.
import { describeValue } from '../../errors.js';
import type { MarkMove } from '../moves.js';
import { BLACK, WHITE } from '../variants/shared.js';
import { DRAW, failAt, linesOf, StoneCounter, type GameRecord } from './record.js';
import { PENTE } from './sgf-stones.js';

export const PENTE_ORG_START = /^[ \t\ufeff]*\[Game *["“]/im;

const LIKE_A_HEADER = /^\[\w[^"“\]]*["“]/;
const HEADER = /^\[([^"“]+)["“](.*)["”]\s*\]$/;
/** The site's other games, such as Go and renju, have other boards and moves that are not stones. */
const KNOWN_GAME = /pente|keryo|gomoku|connect ?6/i;
const CONNECT6 = /connect ?6/i;
const SIZE = { rows: 19, cols: 19 };
/** A move number, which may touch its move, or else anything up to the next space or comma. */
const WORD = /\d+\.+|[^\s,;]+/g;
const MOVE_NUMBER = /^\d+\.+$/;
/** These may stand in place of the last move. */
const NOT_A_STONE = /^(?:resign|forfeit)$/i;
const UNKNOWN = '?';
const RESULTS: readonly (readonly [string, number | null])[] = [
  ['1-0', BLACK],
  ['0-1', WHITE],
  ['1/2-1/2', DRAW],
  ['0-0', DRAW],
  [UNKNOWN, null],
  ['*', null],
];

interface Draft {
  readonly offset: number;
  /** By their names in lower case. */
  readonly headers: Map<string, string>;
  readonly moves: MarkMove[];
  winner: number | null;
  part: 'headers' | 'moves' | 'after';
}

/** A file has one game, but several may have been joined together. Text round them is skipped. */
export function* readPenteOrg(text: string): Generator<GameRecord> {
  const counter = new StoneCounter();
  let game: Draft | undefined;
  for (const { line, offset } of linesOf(text)) {
    if (LIKE_A_HEADER.test(line)) {
      const [, key, value] =
        HEADER.exec(line) ??
        failAt(text, offset, `A header must be like [Game "Pente"], not ${describeValue(line)}.`);
      const name = key.trim().toLowerCase();
      if (game?.part !== 'headers' || game.headers.has(name)) {
        if (game) yield recordOf(game, text);
        game = { offset, headers: new Map(), moves: [], winner: null, part: 'headers' };
        counter.startGame();
      }
      game.headers.set(name, value.trim());
      if (name === 'result') game.winner = resultIn(value.trim()) ?? null;
    } else if (game) {
      if (game.part === 'headers') checkGameName(game, text);
      for (const { 0: word, index } of line.matchAll(WORD)) {
        const fault = addWord(game, word, counter);
        if (fault)
          failAt(text, text.indexOf(line, offset) + index, `${describeValue(word)} ${fault}.`);
      }
    }
  }
  if (game) yield recordOf(game, text);
}

function resultIn(word: string): number | null | undefined {
  return RESULTS.find(([text]) => text === word)?.[1];
}

function checkGameName({ headers, offset }: Draft, text: string): void {
  const name = headers.get('game');
  if (name === undefined) failAt(text, offset, 'The game has no header such as [Game "Pente"].');
  if (!KNOWN_GAME.test(name)) {
    failAt(
      text,
      offset,
      `${describeValue(name)} is another game: Game must be Gomoku, Connect6 or a kind of Pente.`,
    );
  }
}

/** Returns what is wrong with the word, if anything. */
function addWord(game: Draft, word: string, counter: StoneCounter): string | undefined {
  const { moves, headers } = game;
  const point = word.toUpperCase();
  const isPoint = PENTE.pattern.test(point);
  if (game.part === 'after') return isPoint ? 'is a move after the result' : undefined;
  game.part = 'moves';

  const result = resultIn(word);
  if (isPoint) {
    counter.add(1);
    // The numbers count pairs of stones even in Connect6, where the colours go 1, 2, 2, 1, 1 and so on.
    const turn = CONNECT6.test(headers.get('game') ?? '')
      ? Math.ceil(moves.length / 2)
      : moves.length;
    moves.push({ ...PENTE.cellsOf(point, SIZE)[0], mark: turn % 2 === 0 ? BLACK : WHITE });
  } else if (MOVE_NUMBER.test(word)) {
    // If a move were missing, every later stone would have the wrong colour.
    const due = Math.floor(moves.length / 2) + 1;
    if (parseInt(word) !== due)
      return `is out of step: after ${moves.length} stones, the move is number ${due}`;
  } else if (result !== undefined) {
    game.part = 'after';
    game.winner ??= result;
    if (result !== null && result !== game.winner) return 'contradicts the Result header';
  } else if (!NOT_A_STONE.test(word)) {
    return 'is not a point such as K10 (which skips I), a move number or a result';
  }
  return undefined;
}

function recordOf(game: Draft, text: string): GameRecord {
  checkGameName(game, text);
  const { headers, moves, winner } = game;
  const nameOf = (player: number): string => {
    const name = headers.get(`player ${player} name`) ?? UNKNOWN;
    return name === UNKNOWN ? '' : name;
  };
  return { ...SIZE, isSizeStated: true, moves, names: [nameOf(1), nameOf(2)], winner };
}
