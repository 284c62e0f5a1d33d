// What the properties of an SGF game mean.
import type { Size } from '../../board/cells.js';
import { describeValue } from '../../errors.js';
import { opponentOf } from '../../game/rules.js';
import { checkLimit } from '../../internal/checks.js';
import { BLACK, WHITE } from '../variants/shared.js';
import { checkRecordSize, DRAW, failAt, StoneCounter, type GameRecord } from './record.js';
import {
  isMove,
  isResignation,
  LITTLE_GOLEM,
  markOf,
  PENTE,
  StoneReader,
  type ThrowAt,
} from './sgf-stones.js';
import { gameTrees, simpleText, type Property } from './sgf-syntax.js';

/** Limit: characters in an SGF value that is read as text, such as a name or a result. */
const MAX_RECORD_FIELD = 10_000;

/** Line games are saved under all of these numbers, although 1 is Go and 5 is another game. */
const GAME_NUMBERS = ['1', '4', '5', '101', '511'];
const CONNECT6_NUMBER = '511';
const DEFAULT_SIDE = 15;
const LARGE_SIDE = 19;
const SIZE = /^0*([1-9]\d{0,8})(?:\s*:\s*0*([1-9]\d{0,8}))?$/;

const RESULTS: readonly (readonly [RegExp, number])[] = [
  [/^(?:b|black)(?:$|\s*\+|\s+(?:wins?|won)\b)|^[黑黒][棋方]?[胜勝]/i, BLACK],
  [/^(?:w|white)(?:$|\s*\+|\s+(?:wins?|won)\b)|^白[棋方]?[胜勝]/i, WHITE],
  [/^(?:0|d|draw|jigo|和[棋局]?)$/i, DRAW],
];

/** `usualSize` is for a game with no `SZ`, if the caller knows what was played. */
export function* readSgf(text: string, usualSize?: Size): Generator<GameRecord> {
  const counter = new StoneCounter();
  const throwAt: ThrowAt = ({ name, value, offset }, cause) =>
    failAt(text, offset, `${describeValue(`${name}[${value}]`)} ${cause}.`);
  for (const { mainLine } of gameTrees(text)) {
    counter.startGame();
    yield readGame(mainLine, counter, throwAt, usualSize);
  }
}

function readGame(
  line: Property[],
  counter: StoneCounter,
  throwAt: ThrowAt,
  usualSize?: Size,
): GameRecord {
  const game = valuesOf(line, 'GM');
  const otherGame = game.find(({ value }) => !GAME_NUMBERS.includes(value));
  if (otherGame)
    throwAt(otherGame, `is another game: GM must be ${GAME_NUMBERS.join(', ')} or absent`);

  const statedSize = readSize(line, throwAt);
  const size = statedSize ?? usualSize ?? guessSize(line, game.at(0)?.value);
  const stones = new StoneReader(size, counter, throwAt);
  for (const property of line) stones.read(property);
  const nameOf = (name: string): string => valuesOf(line, name).at(0)?.value ?? '';
  return {
    rows: size.rows,
    cols: size.cols,
    isSizeStated: statedSize !== undefined,
    moves: [...stones.setUp.values(), ...stones.played],
    ...(stones.setUp.size > 0 && { setUp: stones.setUp.size }),
    names: [nameOf('PB'), nameOf('PW')],
    winner: readWinner(line, throwAt),
  };
}

/** A property's values as text. An empty one says nothing, so it is left out. */
function valuesOf(line: Property[], name: string): Property[] {
  return line
    .filter((property) => property.name === name)
    .map((property) => ({ ...property, value: readField(property) }))
    .filter(({ value }) => value !== '');
}

function readField({ name, value }: Property): string {
  checkLimit(value.length, MAX_RECORD_FIELD, `characters in ${name}`);
  return simpleText(value);
}

function readSize(line: Property[], throwAt: ThrowAt): Size | undefined {
  let size: Size | undefined;
  for (const property of valuesOf(line, 'SZ')) {
    const [, cols, rows = cols] =
      SIZE.exec(property.value) ?? throwAt(property, 'is not a size such as 15, or 7:6');
    const stated = checkRecordSize({ rows: Number(rows), cols: Number(cols) });
    if (size && (size.rows !== stated.rows || size.cols !== stated.cols)) {
      throwAt(property, 'contradicts an earlier size');
    }
    size = stated;
  }
  return size;
}

/** Connect6 and Pente are played on 19×19, and their programs can be told by how they write a point. */
function guessSize(line: Property[], gameNumber: string | undefined): Size {
  const points = line.filter(isMove).map(({ value }) => value.trim());
  const isLarge =
    points.some((point) => LITTLE_GOLEM.pattern.test(point) || PENTE.pattern.test(point)) ||
    (gameNumber === CONNECT6_NUMBER && points.some((point) => /^[A-Z]{2}$/.test(point)));
  const side = isLarge ? LARGE_SIDE : DEFAULT_SIDE;
  return { rows: side, cols: side };
}

function readWinner(line: Property[], throwAt: ThrowAt): number | null {
  let winner: number | undefined;
  for (const property of valuesOf(line, 'RE')) {
    const stated = RESULTS.find(([pattern]) => pattern.test(property.value))?.[1];
    winner ??= stated;
    if (stated !== undefined && stated !== winner)
      throwAt(property, 'contradicts an earlier result');
  }
  const resignation = line.find(isResignation);
  return winner ?? (resignation ? opponentOf(markOf(resignation)) : null);
}
