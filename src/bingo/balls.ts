import { describeValue, fail } from '../errors.js';
import { checkInteger, checkLimit, checkList } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import type { BingoCard } from './card/card.js';
import { isNumberCell } from './entries.js';
import { MAX_BALLS, type BingoFormat } from './card/formats.js';

/** The balls of a game. They are fixed when it begins. */
export class Balls {
  /** The numbers in play, ascending. */
  readonly list: readonly number[];
  /** Whether the user listed them. If not, they are those of the format or of the first cards. */
  readonly areListed: boolean;
  /** The format that says what each ball is called: the game's, or else its first card's. */
  readonly format: BingoFormat | undefined;
  private readonly set: ReadonlySet<number>;

  constructor(cards: readonly BingoCard[], listed: unknown, format?: BingoFormat) {
    this.areListed = listed !== undefined;
    if (this.areListed) this.list = checkBalls(listed);
    else this.list = format ? range(format.balls, 1) : defaultBalls(cards);
    this.format = format ?? cards[0].format;
    this.set = new Set(this.list);
    Object.freeze(this);
  }

  has(ball: number): boolean {
    return this.set.has(ball);
  }

  describe(): string {
    const { list } = this;
    return `the ${list.length} balls, which are numbers from ${list[0]} to ${describeValue(list.at(-1))}`;
  }
}

function checkBalls(given: unknown): number[] {
  const list = checkList(given, 'balls');
  checkLimit(list.length, MAX_BALLS, 'balls');
  const balls = Array.from(list, (ball) => checkInteger(ball, 'Each ball', 0));
  balls.sort((a, b) => a - b);
  const repeated = balls.find((ball, i) => i > 0 && ball === balls[i - 1]);
  if (repeated !== undefined) fail('invalid-rules', `The ball ${repeated} is listed twice.`);
  return balls;
}

/** The balls of the largest format or, if no card has a format, all up to the highest number. */
function defaultBalls(cards: readonly BingoCard[]): number[] {
  let highestInFormats = 0;
  let highestOnOtherCards = 0;
  let lowest = 1;
  for (const { format, cells } of cards) {
    if (format) {
      highestInFormats = Math.max(highestInFormats, format.balls);
    } else {
      highestOnOtherCards = Math.max(highestOnOtherCards, ...cells);
      if (cells.includes(0)) lowest = 0;
    }
  }
  if (highestInFormats > 0 && highestOnOtherCards > highestInFormats) {
    const card = cards.findIndex((each) => each.find(highestOnOtherCards) !== null);
    fail(
      'invalid-rules',
      `Card ${card} holds ${highestOnOtherCards}, but the other cards have ${highestInFormats} balls. Mend the card, or list the balls.`,
    );
  }
  const count = Math.max(highestInFormats, highestOnOtherCards) - lowest + 1;
  if (count <= MAX_BALLS) return range(count, lowest);

  // That would be too many balls, so only the numbers that are on a card are put in play.
  const numbers = new Set(cards.flatMap(({ cells }) => cells.filter(isNumberCell)));
  return checkBalls([...numbers]);
}
