// How soon a win comes: worked out exactly for one card, and simulated for a hall.
//
// Exact odds take two steps. The first finds, for each m, the chance that m random marks on the card
// win. The second finds, for each call, the chance that the card has m marks, and combines the two.
import { FREE } from '../board/marks.js';
import { fail } from '../errors.js';
import { checkInteger, checkKeys, checkLimit } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { createCasualRandom, type Random, type Seed } from '../internal/random.js';
import { NO } from '../strategies/diagram-storage.js';
import { DecisionDiagram } from '../strategies/diagram.js';
import { MAX_SEARCH_STEPS, requirementOf } from '../strategies/requirement.js';
import { containsKind, type WinStrategy } from '../strategies/strategy.js';
import { isCard, layoutOfCard, PLAYER, unplayedMarks, type BingoCard } from './card/card.js';
import { sampleCards } from './card/deal.js';
import { checkFormat, type BingoFormat } from './card/formats.js';
import { Hall } from './game/hall.js';
import { checkOptions } from './game/options.js';
import { checkFairOnTickets, checkPrize, checkWinnable } from './game/prize.js';

/** Sixteen additions take about as long as one step of search, in which the limit is counted. */
const ADDITIONS_PER_STEP = 16;

/** How soon a win comes. */
export interface Odds {
  /** `byCall[n]` is the chance of a win within n calls, from none up to every ball. */
  readonly byCall: readonly number[];
  /** The mean number of calls to a win. */
  readonly mean: number;
}

/**
 * The exact odds for one card. For 90-ball tickets, whose blanks vary, give a card unless the
 * strategy is made of whole rows, corners and parts of those. For many cards, whose wins are not
 * independent, use `simulate`.
 *
 * @example
 * odds(bingo75(), anyLine()).mean; // 41.3686…
 * @throws `invalid-rules`; `too-large` if the patterns overlap in too many ways
 */
export function odds(formatOrCard: BingoFormat | BingoCard, strategy: WinStrategy): Odds {
  checkPrize(strategy, 'strategy');
  const isCardGiven = isCard(formatOrCard);
  const card = isCardGiven ? formatOrCard : sampleCards(checkFormat(formatOrCard))[0];
  const { format } = card;
  if (!format) {
    fail('invalid-rules', 'The odds depend on the number of balls: give the card a format.');
  }
  if (format.tickets) checkFairOnTickets(strategy);
  const marks = unplayedMarks(card);
  const matcher = strategy.matcherOn(layoutOfCard(card));
  if (format.tickets && !isCardGiven) checkSameForAllTickets(strategy);
  const cardName = marks.includes(FREE) ? 'With its free cells, the card' : 'The card';
  checkWinnable(strategy, matcher, marks, cardName);

  const diagram = new DecisionDiagram(requirementOf(matcher, marks, PLAYER), card);
  const byCall = winChancesByCall(winChancesByMarks(diagram), format.balls);
  // The mean of a waiting time is the sum, over all n, of the chance of still waiting after n.
  const mean = byCall.reduce((sum, chance) => sum + 1 - chance, 0);
  return { byCall, mean };
}

/** Tickets all have five numbers in each row, and four corners. Their columns and blanks differ. */
function checkSameForAllTickets(strategy: WinStrategy): void {
  if (containsKind(strategy, ['anyColumn', 'defineStrategy', 'storedPatterns', 'byLayout'])) {
    fail(
      'invalid-rules',
      `The odds of "${strategy.name}" differ from one 90-ball ticket to the next: give a card.`,
    );
  }
}

/** For each m, the chance of a win when m of the diagram's cells are marked at random. */
function winChancesByMarks(diagram: DecisionDiagram): number[] {
  const winningWays = countWinningWays(diagram);
  // Rounding could push a chance just past 1.
  return binomials(diagram.levels).map((allWays, m) => Math.min(1, winningWays[m] / allWays));
}

/** Row n of Pascal's triangle: for each m, the number of ways to choose m of n cells. */
function binomials(n: number): number[] {
  let row = [1];
  for (let i = 0; i < n; i++) {
    const above = [0, ...row, 0];
    row = listOf(row.length + 1, (m) => above[m] + above[m + 1]);
  }
  return row;
}

/**
 * For each m, the number of ways to mark m cells that win. It counts the paths through the diagram
 * by dynamic programming, deciding one cell at each level and dropping the paths that have lost.
 */
function countWinningWays(diagram: DecisionDiagram): Float64Array {
  // `ways` is a table with a row for each of the nodes reached so far. Column m holds the number
  // of paths that reach that node with m marks.
  let nodes = [diagram.root];
  let ways = Float64Array.of(1);
  let steps = 0;
  const nextRowOf = new Int32Array(diagram.size);
  for (let level = 0; level < diagram.levels; level++) {
    steps += Math.ceil((nodes.length * level) / ADDITIONS_PER_STEP);
    checkLimit(steps, MAX_SEARCH_STEPS, 'steps of search for an exact answer');
    const width = level + 1;
    const nextWidth = width + 1;
    const nextNodes: number[] = [];
    // Each node has two children at most.
    const nextWays = new Float64Array(2 * nodes.length * nextWidth);
    for (let row = 0; row < nodes.length; row++) {
      for (let newMarks = 0; newMarks <= 1; newMarks++) {
        const child = childOf(diagram, nodes[row], level, newMarks === 1);
        if (child === NO) continue;
        // `nextRowOf` is not cleared between levels, so an entry counts only if it points back.
        if (nextNodes[nextRowOf[child]] !== child) {
          nextRowOf[child] = nextNodes.length;
          nextNodes.push(child);
        }
        const from = row * width;
        const to = nextRowOf[child] * nextWidth + newMarks;
        for (let m = 0; m < width; m++) nextWays[to + m] += ways[from + m];
      }
    }
    nodes = nextNodes;
    ways = nextWays;
  }
  // Every cell is decided, so the only row left is that of the node YES.
  return ways;
}

/** Where a node leads once the cell of `level` is decided. A node for a later cell stays put. */
function childOf(diagram: DecisionDiagram, node: number, level: number, isMarked: boolean): number {
  if (diagram.level(node) > level) return node;
  return isMarked ? diagram.ifMarked(node) : diagram.ifUnmarked(node);
}

/** For each number of calls, the chance of a win. The number of marks is a Markov chain. */
function winChancesByCall(winChanceByMarks: readonly number[], balls: number): number[] {
  const cells = winChanceByMarks.length - 1;
  // For each m, the chance that exactly m cells are marked. Before the first call, none is.
  const chanceOfMarks = new Float64Array(cells + 1);
  chanceOfMarks[0] = 1;
  const byCall = [0];
  for (let ballsLeft = balls; ballsLeft > 0; ballsLeft--) {
    let won = 0;
    let notWon = 0;
    // m counts down, so that the entry for m - 1 is still that of the call before.
    for (let m = cells; m >= 0; m--) {
      // Either there were m marks and the ball missed, or there were m - 1 and it hit.
      const unmarked = cells - m;
      const byMiss = chanceOfMarks[m] * Math.max(0, 1 - unmarked / ballsLeft);
      const byHit = m > 0 ? (chanceOfMarks[m - 1] * (unmarked + 1)) / ballsLeft : 0;
      chanceOfMarks[m] = byMiss + byHit;
      won += chanceOfMarks[m] * winChanceByMarks[m];
      notWon += chanceOfMarks[m] * (1 - winChanceByMarks[m]);
    }
    // Dividing cancels the rounding that has built up, so that a certain win is exactly 1.
    byCall.push(won / (won + notWon));
  }
  return byCall;
}

/** Limit: cards times games in one call of `simulate`. */
const MAX_SIMULATED_CARDS = 1_000_000_000;

/** The options of {@link simulate}. */
export interface SimulateOptions {
  /** The cards in the hall. Every game uses the same ones. */
  readonly cards: readonly BingoCard[];
  /** How to win. */
  readonly win: WinStrategy;
  /** How many games to play. */
  readonly games: number;
  /** Makes the result repeatable. */
  readonly seed?: Seed | undefined;
  /** The numbers in play, as for a `BingoGame`. */
  readonly balls?: readonly number[] | undefined;
}

/** How soon the first win in a hall came, over many games. */
export interface Simulation extends Odds {
  /** The standard error of `mean`. That of a chance p is √(p(1 − p) / games). */
  readonly standardError: number;
  /** The share of games in which two or more cards won on the same call. */
  readonly tieChance: number;
}

/**
 * Plays many games on a hall of cards. Cards share one draw, so their wins are not independent,
 * and 1 − (1 − p)ⁿ from `odds` would overstate the chance.
 *
 * @example
 * simulate({ cards: dealCards(bingo75(), 50), win: anyLine(), games: 10_000 }).byCall[20]; // about 0.66
 * @throws `invalid-rules`, `invalid-board`, `too-large`
 */
export function simulate(options: SimulateOptions): Simulation {
  const given = checkKeys(options, 'the options', ['cards', 'win', 'games', 'seed', 'balls']);
  const games = checkInteger(given.games, 'games');
  const random = createCasualRandom(given.seed, 'simulate');
  const { cards, prizes, balls } = checkOptions({
    cards: given.cards,
    win: given.win,
    balls: given.balls,
  });
  checkLimit(games * cards.length, MAX_SIMULATED_CARDS, 'cards times games');
  const hall = new Hall(cards, prizes, balls);

  const order = [...balls.list];
  const gamesByLength = listOf(order.length + 1, () => 0);
  let ties = 0;
  for (let game = 0; game < games; game++) {
    const { calls, winners } = playUntilWin(hall, order, random);
    gamesByLength[calls]++;
    if (winners > 1) ties++;
  }
  return { ...summarise(gamesByLength, games), tieChance: ties / games };
}

/** Plays one game and then clears the hall, which is quicker than setting up a new one. */
function playUntilWin(
  hall: Hall,
  balls: number[],
  random: Random,
): { calls: number; winners: number } {
  let calls = 0;
  let winners = 0;
  while (winners === 0) {
    // One step of a Fisher–Yates shuffle: the called balls gather at the front of the list.
    const pick = calls + random(balls.length - calls);
    const ball = balls[pick];
    balls[pick] = balls[calls];
    balls[calls] = ball;
    calls++;
    const [winningCards] = hall.mark(ball, calls);
    winners = winningCards.length;
  }
  for (let call = calls; call > 0; call--) hall.unmark(balls[call - 1], call);
  return { calls, winners };
}

/** `gamesByLength[n]` is the number of games that ended on call n. */
function summarise(gamesByLength: readonly number[], games: number): Omit<Simulation, 'tieChance'> {
  const byCall = [];
  let ended = 0;
  for (const count of gamesByLength) {
    ended += count;
    byCall.push(ended / games);
  }
  const mean = gamesByLength.reduce((sum, count, calls) => sum + count * calls, 0) / games;
  const squares = gamesByLength.reduce((sum, count, calls) => sum + count * (calls - mean) ** 2, 0);
  const sampleVariance = squares / Math.max(1, games - 1);
  return { byCall, mean, standardError: Math.sqrt(sampleVariance / games) };
}
