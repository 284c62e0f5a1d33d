// Make a random bingo card. No one card is the right answer, so many are checked, alone and together.
import { dealCards } from '../../bingo/card/deal.js';
import { ballsIn, numbersInColumn, type BingoFormat } from '../../bingo/card/formats.js';
import { readGridStrictly } from '../../bingo/card/grid.js';
import { describeValue, GridRulesError } from '../../errors.js';
import { Game } from '../../game/game.js';
import { checkLimit, isList } from '../../internal/checks.js';
import { listOf, range } from '../../internal/lists.js';
import { TestPosition } from '../positions/position.js';
import type { Section } from '../section.js';
import type { Data } from '../types.js';
import type { Finding, Question, TaskType } from './task.js';

/** Limit: calls that a task may need to see every number of a bingo format. */
const MAX_CARD_CALLS = 20_000;

const MIN_CALLS = 300;
/** There are enough calls that a fair generator misses some number less often than this. */
const CHANCE_OF_FALSE_FAILURE = 1e-9;
/** A fair generator gives at least this share of the different cards that it is expected to give. */
const MIN_SHARE_OF_EXPECTED_CARDS = 0.8;
const MAX_NUMBERS_SHOWN = 10;

export const card: TaskType = {
  questions(section) {
    const format = formatOf(section);
    const position = new TestPosition(new Game(section.game.compiled.rules));
    const accepted = [exampleCard(section)];
    return listOf(callsNeeded(format), (): Question => ({
      kind: 'valid cards',
      position,
      player: 0,
      accepted,
    }));
  },

  isRight: (section, _question, { value }) =>
    value !== undefined && readCard(section, value).faults.length === 0,

  explain(section, _question, { value }) {
    const { rows, cols } = formatOf(section);
    const should = `returned a valid card of ${rows} rows and ${cols} columns`;
    const fault = isList(value) ? readCard(section, value).faults.at(0) : undefined;
    if (fault === undefined)
      return { should, because: 'that is what the assignment asks of every call' };
    return { should, because: fault[0].toLowerCase() + fault.slice(1).replace(/\.$/, '') };
  },

  review(section, validCards) {
    const format = formatOf(section);
    const cards = validCards.map((grid) => readCard(section, grid).cells);
    return [checkVariety(format, cards), checkCoverage(format, cards)];
  },
};

function formatOf({ task }: Section): BingoFormat {
  // Reading the assignment has made sure that a card task has its format.
  return task.card as BingoFormat;
}

function exampleCard(section: Section): Data {
  const format = formatOf(section);
  const [{ numbers }] = dealCards(format, 1, { seed: 'example' });
  return numbers.map((row) =>
    row.map((entry) => {
      if (entry === 'free') return section.assignment.marks.free;
      return entry === null ? null : (format.words?.[entry - 1] ?? entry);
    }),
  );
}

/** A card's numbers in reading order, and what is wrong with it. */
function readCard(section: Section, grid: Data): { cells: number[]; faults: string[] } {
  const format = formatOf(section);
  const { free } = section.assignment.marks;
  const faults: string[] = [];
  const copy = isList(grid) ? grid.map((row: unknown) => (isList(row) ? [...row] : row)) : grid;
  for (const { row, col } of format.free) {
    const cells: unknown = isList(copy) ? copy[row] : undefined;
    if (!Array.isArray(cells) || col >= cells.length) continue;
    if (cells[col] !== free) {
      faults.push(
        `Row ${row}, column ${col} holds ${describeValue(cells[col])}, but should be the free space, ${describeValue(free)}.`,
      );
    }
    cells[col] = 'free';
  }
  try {
    const reading = readGridStrictly(copy, format);
    return { cells: reading.cells, faults: [...reading.faults, ...faults] };
  } catch (error) {
    // The grid is past the limit on the size of any card.
    if (error instanceof GridRulesError) return { cells: [], faults: [error.message] };
    throw error;
  }
}

/** The fewest numbers that a column of a card can hold. */
function fewestInColumn(format: BingoFormat, col: number): number {
  return format.tickets ? 1 : numbersInColumn(format, col);
}

/** n calls miss a number of chance p with probability (1 - p)ⁿ, and any of the balls may be the one missed. */
function callsNeeded(format: BingoFormat): number {
  const chances = format.words
    ? [(format.rows * format.cols - format.free.length) / format.balls]
    : format.ranges.map(([low, high], col) => fewestInColumn(format, col) / (high - low + 1));
  const rarest = Math.min(...chances.filter((chance) => chance > 0));
  const calls = Math.ceil(Math.log(CHANCE_OF_FALSE_FAILURE / format.balls) / Math.log(1 - rarest));
  checkLimit(calls, MAX_CARD_CALLS, 'calls to see every number of this format');
  return Math.max(MIN_CALLS, calls);
}

function checkVariety(format: BingoFormat, cards: readonly number[][]): Finding {
  const kind = 'different cards';
  const distinct = new Set(cards.map((cells) => cells.join())).size;
  // The expected number of different results in n draws from N is N(1 - e^(-n/N)).
  const possible = leastPossibleCards(format);
  const expected = -possible * Math.expm1(-cards.length / possible);
  const isVaried =
    distinct > MIN_SHARE_OF_EXPECTED_CARDS * expected && distinct >= Math.min(2, possible);
  if (isVaried) return { kind };
  return {
    kind,
    problem: `It made ${cards.length} valid cards, with only ${distinct} different among them. Each call should make a new, random card.`,
  };
}

/** How many cards there are if the order within a column is ignored, as a generator may sort it. */
function leastPossibleCards(format: BingoFormat): number {
  const count = format.words
    ? combinations(format.balls, format.rows * format.cols - format.free.length)
    : format.ranges.reduce(
        (product, balls, col) =>
          product * combinations(ballsIn(balls).length, fewestInColumn(format, col)),
        1,
      );
  return Math.min(count, Number.MAX_SAFE_INTEGER);
}

/** The binomial coefficient: the ways to choose k of n. */
function combinations(n: number, k: number): number {
  return Math.round(range(k).reduce((product, i) => (product * (n - i)) / (i + 1), 1));
}

function checkCoverage(format: BingoFormat, cards: readonly number[][]): Finding {
  const kind = 'every number';
  const seen = new Set(cards.flat());
  const usedRanges = format.ranges.filter((_, col) => fewestInColumn(format, col) > 0);
  const missing = [...new Set(usedRanges.flatMap(ballsIn))].filter((ball) => !seen.has(ball));
  if (missing.length === 0) return { kind };
  const shown = missing.slice(0, MAX_NUMBERS_SHOWN).map((ball) => format.words?.[ball - 1] ?? ball);
  const more = missing.length > shown.length ? ` and ${missing.length - shown.length} more` : '';
  return {
    kind,
    problem: `It made ${cards.length} valid cards, and these were on none of them: ${shown.join(', ')}${more}. Every number must be able to turn up.`,
  };
}
