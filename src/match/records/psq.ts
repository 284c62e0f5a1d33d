// Piskvork's format: a header, a line `x,y,milliseconds` for each move, two names, and a status.
import type { Size } from '../../board/cells.js';
import { describeValue } from '../../errors.js';
import type { MarkMove } from '../moves.js';
import { BLACK, WHITE } from '../variants/shared.js';
import { checkRecordSize, failAt, linesOf, StoneCounter, type GameRecord } from './record.js';

export const PSQ_START = /^[ \t\ufeff]*Piskvorky\b/im;

const HEADER = /^Piskvorky\s+([1-9]\d{0,8})\s*x\s*([1-9]\d{0,8})\s*(?:,|$)/i;
/** The header's last number is 1 if the player who is named second moved first. */
const SECOND_BEGINS = /,\s*\d+:\d+\s*,\s*1[\s,]*$/;
const MOVE = /^(-?\d{1,9})\s*,\s*(-?\d{1,9})(?:\s*,\s*-?\d+)?[\s,]*$/;
/** Such as `-1` or `1,Renju`. The digit is not the winning colour. */
const STATUS = /^-?\d(?:,[^\d,][^,]*)?$/;
const LIKE_A_MOVE = /^\W?\d+\W?[,;\t]|^\d+ +\d/;
const THREE_NUMBERS = /^\d+,\d+,\d+$/;

interface Draft extends Size {
  readonly moves: MarkMove[];
  readonly names: string[];
  readonly isSecondBlack: boolean;
  hasEnded: boolean;
}

/** A file has one game, but several may have been joined together. */
export function* readPsq(text: string): Generator<GameRecord> {
  const counter = new StoneCounter();
  let game: Draft | undefined;
  for (const { line, offset } of linesOf(text)) {
    if (PSQ_START.test(line)) {
      if (game) yield recordOf(game);
      const size = sizeIn(line) ?? failAt(text, offset, headerFault(line));
      game = {
        ...size,
        moves: [],
        names: [],
        isSecondBlack: SECOND_BEGINS.test(line),
        hasEnded: false,
      };
      counter.startGame();
    } else if (game) {
      const fault = addLine(game, line, counter);
      if (fault) failAt(text, offset, `${describeValue(line)} ${fault}.`);
    }
  }
  if (game) yield recordOf(game);
}

function sizeIn(header: string): Size | undefined {
  const found = HEADER.exec(header);
  return found ? checkRecordSize({ rows: Number(found[2]), cols: Number(found[1]) }) : undefined;
}

function headerFault(line: string): string {
  return `The header must be like "Piskvorky 15x15, 11:11, 0", not ${describeValue(line)}.`;
}

/** Returns what is wrong with the line, if anything. A damaged move must not pass for a name. */
function addLine(game: Draft, line: string, counter: StoneCounter): string | undefined {
  const { moves, names } = game;
  if (game.hasEnded) {
    return THREE_NUMBERS.test(line) ? 'is a move after the end of the moves' : undefined;
  }
  const move = MOVE.exec(line);
  if (move) {
    if (names.length > 0) return `is a move, but follows ${describeValue(names[0])}, which is not`;
    counter.add(1);
    const mark = moves.length % 2 === 0 ? BLACK : WHITE;
    moves.push({ row: Number(move[2]) - 1, col: Number(move[1]) - 1, mark });
  } else if (STATUS.test(line)) {
    game.hasEnded = true;
  } else if (LIKE_A_MOVE.test(line)) {
    return 'is not a move, which is written x,y or x,y,milliseconds';
  } else if (names.length < 2) {
    names.push(line);
  }
  return undefined;
}

function recordOf({ rows, cols, moves, names, isSecondBlack }: Draft): GameRecord {
  const [first = '', second = ''] = names;
  return {
    rows,
    cols,
    isSizeStated: true,
    moves,
    names: isSecondBlack ? [second, first] : [first, second],
    winner: null,
  };
}
