import { cellOf, describeCell, indexOfCell, pairOf, type Cell } from '../../board/cells.js';
import { MAX_PLAYERS, type Marks } from '../../board/marks.js';
import { describeValue, fail } from '../../errors.js';
import { Derived, Listeners } from '../../internal/changes.js';
import {
  checkFlag,
  checkInteger,
  checkKeys,
  checkLimit,
  checkList,
  isRecord,
  throwInvalid,
} from '../../internal/checks.js';
import { deepFreeze, listOf, range } from '../../internal/lists.js';
import { readStoredObject, withErrorContext } from '../../internal/stored.js';
import { readStrategy } from '../../strategies/load.js';
import { fewestMarks } from '../../strategies/marks-to-win.js';
import type { PatternMatcher } from '../../strategies/matcher.js';
import type { StoredStrategy, WinStrategy } from '../../strategies/strategy.js';
import { winsOf, type Win } from '../../strategies/wins.js';
import {
  checkCard,
  isCard,
  isTicket,
  layoutOfCard,
  unplayedMarks,
  type BingoCard,
  type CardEntry,
} from '../card/card.js';
import type { StoredFormat } from '../card/formats.js';
import { isNumberCell } from '../card/grid.js';
import { checkFairOnTickets, checkPrize, checkWinnable } from './prize.js';
import { readCards, storeCards } from './stored.js';

/** The options of a new {@link MarkedCard}. */
export interface MarkedCardOptions {
  /** How to win. */
  readonly win: WinStrategy;
  /**
   * How many teams share the card, from 1 to 9. They are numbered from 1. By default there is one. For
   * more than nine without lockout, give each team a `MarkedCard` of the same card.
   */
  readonly teams?: number | undefined;
  /** Lets only one team at a time hold each square. */
  readonly lockout?: boolean | undefined;
}

/** A marked card at one moment, as frozen plain data. */
export interface MarkedCardSnapshot {
  /** `marks[row][col]` lists the teams that have marked that square, in order. */
  readonly marks: readonly (readonly (readonly number[])[])[];
  /** Every team's complete patterns. The `player` of each is its team. */
  readonly wins: readonly Win[];
  /** The teams that have a win, in order of number. */
  readonly winners: readonly number[];
}

/** A saved marked card. */
export interface StoredMarkedCard {
  /** Names the format. */
  format: 'gridrules/marked-card';
  /** The version of the format. */
  version: 1;
  /** The card's grid, with its format or, if it has none, its heading. */
  card: { format?: StoredFormat; heading?: string[]; numbers: CardEntry[][] };
  /** How to win. */
  win: StoredStrategy;
  /** Whether only one team at a time may hold each square. */
  lockout: boolean;
  /** One list for each team, of the squares that it has marked, as `[row, col]`. */
  marks: [number, number][][];
}

/**
 * A card that people mark by hand, with no caller. A team that it does not have is `out-of-bounds`. A
 * call that throws has changed nothing. Methods are not bound.
 *
 * @example
 * const marked = new MarkedCard(card, { win: anyLine(), teams: 2, lockout: true });
 * marked.mark({ row: 0, col: 3 }, 2);
 */
export class MarkedCard {
  /** The card that is being marked. */
  readonly card: BingoCard;
  /** How to win. */
  readonly win: WinStrategy;
  /** The number of teams. */
  readonly teams: number;
  /** Whether only one team at a time may hold each square. */
  readonly lockout: boolean;
  /** @internal */
  private readonly matcher: PatternMatcher;
  /** Frozen. A change replaces one row, so that snapshots share the others. @internal */
  private grid: MarkedCardSnapshot['marks'];
  /** @internal */
  private revision = 0;
  /** @internal */
  private readonly currentSnapshot = new Derived<MarkedCardSnapshot>();
  /** @internal */
  private readonly listeners = new Listeners();

  /**
   * Starts with no marks. A `win` that the card has already, or can never have, is refused.
   * @throws `invalid-board`, `invalid-rules`, `too-large`
   */
  constructor(card: BingoCard, options: MarkedCardOptions);
  /** A saved ticket keeps its way to win, even one that a new ticket is refused. @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- only one is published
  constructor(card: BingoCard, options: MarkedCardOptions, isSaved: boolean);
  constructor(card: BingoCard, options: MarkedCardOptions, isSaved = false) {
    this.card = checkCard(card);
    const given = checkKeys(options, 'the options', ['win', 'teams', 'lockout']);
    this.win = checkPrize(given.win, 'win');
    this.teams = checkInteger(given.teams ?? 1, 'teams');
    checkLimit(this.teams, MAX_PLAYERS, 'teams');
    this.lockout = checkFlag(given.lockout, 'lockout');
    if (isTicket(card) && !isSaved) checkFairOnTickets(this.win);
    this.matcher = this.win.matcherOn(layoutOfCard(card));
    checkWinnable(this.win, this.matcher, unplayedMarks(card), 'The card');
    this.grid = deepFreeze(listOf(card.rows, () => listOf(card.cols, () => [])));
  }

  /**
   * Marks a square for a team, and says whether that changed anything. It does not if the team
   * has marked the square already, or if the square is free or blank, as those count for every team.
   * @throws `out-of-bounds`; with `lockout`, `occupied` if another team holds the square
   */
  mark(cell: Cell, team = 1): boolean {
    const index = indexOfCell(this.card, cell, 'out-of-bounds');
    this.checkTeam(team);
    const holders = this.holdersOf(index);
    if (holders.includes(team) || !isNumberCell(this.card.cells[index])) return false;
    if (this.lockout && holders.length > 0) {
      fail('occupied', `${describeCell(index, this.card.cols)} is held by team ${holders[0]}.`);
    }
    const withTeam = [...holders, team].sort((a, b) => a - b);
    this.setHolders(index, withTeam);
    return true;
  }

  /**
   * Takes a team's mark off a square, and says whether there was one.
   * @throws `out-of-bounds`
   */
  unmark(cell: Cell, team = 1): boolean {
    const index = indexOfCell(this.card, cell, 'out-of-bounds');
    this.checkTeam(team);
    const holders = this.holdersOf(index);
    if (!holders.includes(team)) return false;
    const withoutTeam = holders.filter((each) => each !== team);
    this.setHolders(index, withoutTeam);
    return true;
  }

  /**
   * The teams that have marked a square, in order. A free space or a blank has none.
   * @throws `out-of-bounds`
   */
  teamsAt(cell: Cell): readonly number[] {
    return this.holdersOf(indexOfCell(this.card, cell, 'out-of-bounds'));
  }

  /**
   * A team's complete patterns. The `player` of each is the team.
   * @throws `out-of-bounds`, `too-large`
   */
  wins(team = 1): readonly Win[] {
    this.checkTeam(team);
    return deepFreeze(winsOf(this.matcher, this.marksFor(team), team, this.card.cols));
  }

  /**
   * The fewest further squares that a team needs, or `Infinity` if it is locked out of every win.
   * @throws `out-of-bounds`, `too-large`
   */
  toGo(team = 1): number {
    this.checkTeam(team);
    return fewestMarks(this.matcher, this.marksFor(team), team, this.card.cols);
  }

  /**
   * The marks and wins as frozen plain data. It is the same object until a mark changes. The next one
   * shares the rows that did not change.
   */
  snapshot(): MarkedCardSnapshot {
    return this.currentSnapshot.at(this.revision, () => this.takeSnapshot());
  }

  /**
   * Calls `listener` after each change, as `Game` does, and returns the function that stops that. A
   * `mark` or `unmark` that returns `false` is not a change.
   */
  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** The stored form, which `loadMarkedCard` reads. */
  toJSON(): StoredMarkedCard {
    const { card } = this;
    const [{ numbers, ...kind }] = storeCards([card]);
    const squaresOf = (team: number): [number, number][] =>
      range(card.cells.length)
        .filter((index) => this.holdersOf(index).includes(team))
        .map((index) => pairOf(cellOf(index, card.cols)));
    return {
      format: 'gridrules/marked-card',
      version: 1,
      card: { ...kind, numbers: numbers[0] },
      win: this.win.toStored(layoutOfCard(card)),
      lockout: this.lockout,
      marks: range(this.teams, 1).map(squaresOf),
    };
  }

  /** @internal */
  private checkTeam(team: number): void {
    checkInteger(team, 'team', 1, this.teams, 'out-of-bounds');
  }

  /** @internal */
  private holdersOf(index: number): readonly number[] {
    const { row, col } = cellOf(index, this.card.cols);
    return this.grid[row][col];
  }

  /** @internal */
  private setHolders(index: number, holders: readonly number[]): void {
    const { row, col } = cellOf(index, this.card.cols);
    const grid = [...this.grid];
    grid[row] = grid[row].map((old, each) => (each === col ? holders : old));
    this.grid = deepFreeze(grid);
    this.revision++;
    this.listeners.notify();
  }

  /** The card as a board that one team plays on. Other teams are in its way only with lockout. @internal */
  private marksFor(team: number): Marks {
    const marks = unplayedMarks(this.card);
    for (const [index, holders] of this.grid.flat().entries()) {
      if (holders.includes(team)) marks[index] = team;
      else if (this.lockout && holders.length > 0) marks[index] = holders[0];
    }
    return marks;
  }

  /** @internal */
  private takeSnapshot(): MarkedCardSnapshot {
    const wins = range(this.teams, 1).flatMap((team) => this.wins(team));
    const winners = [...new Set(wins.map((win) => win.player))];
    return deepFreeze({ marks: this.grid, wins, winners });
  }
}

/** It asks for a method, not a class, so that a marked card from `require` works after `import`. */
export function isMarkedCard(value: unknown): value is MarkedCard {
  return isRecord(value) && isCard(value.card) && typeof value.teamsAt === 'function';
}

const KEYS = ['card', 'win', 'lockout', 'marks'];

/**
 * Opens a saved marked card, given as the object, its text or its bytes, by checking its card and
 * making each mark again.
 *
 * @example
 * const copy = loadMarkedCard(JSON.stringify(marked));
 * @throws `invalid-data`, `too-large`
 */
export function loadMarkedCard(json: unknown): MarkedCard {
  return withErrorContext('Cannot load the marked card', () => {
    const stored = readStoredObject(json, 'gridrules/marked-card', KEYS);
    const { numbers, ...kind } = checkKeys(stored.card, 'card', ['format', 'heading', 'numbers']);
    const [card] = readCards([{ ...kind, numbers: [numbers] }]);
    const marks = checkList(stored.marks, 'marks');
    if (marks.length === 0) throwInvalid('marks', 'one list for each team', marks);
    const options = {
      win: readStrategy(stored.win),
      teams: marks.length,
      lockout: checkFlag(stored.lockout, 'lockout'),
    };
    const marked = new MarkedCard(card, options, true);
    for (const [i, squares] of marks.entries()) {
      withErrorContext(`marks[${i}]`, () => {
        markAll(marked, squares, i + 1);
      });
    }
    return marked;
  });
}

function markAll(marked: MarkedCard, squares: unknown, team: number): void {
  for (const square of checkList(squares, "A team's marks")) {
    const isNew = marked.mark(square as Cell, team);
    if (!isNew) fail('invalid-data', `${describeValue(square)} is free, blank or listed twice.`);
  }
}
