// What each cell of a card shows, worked out once for both text and SVG.
import { checkCard, type BingoCard } from '../bingo/card/card.js';
import { isMarkedCard, type MarkedCard } from '../bingo/game/marked-card.js';
import { cellOf } from '../board/cells.js';
import { checkInteger, checkKeys, checkList, isRecord, throwInvalid } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { readSymbols, readWinningCells } from './highlights.js';

/** What one cell of a card shows. */
export interface CardCell {
  /** Its label, which is `''` for a blank. */
  readonly text: string;
  readonly isFree: boolean;
  readonly isCalled: boolean;
  readonly isLastCall: boolean;
  readonly isWinning: boolean;
  /** The teams that have marked it by hand. */
  readonly teams: readonly number[];
  /** The teams that have a win through it. */
  readonly winners: readonly number[];
}

/** With more teams than this, the symbols on a shared square take two rows. */
const MAX_TEAMS_IN_ONE_ROW = 4;

/** Everything that there is to show of a card. */
export interface CardView {
  readonly card: BingoCard;
  /** In reading order. */
  readonly cells: readonly CardCell[];
  /** The teams of a marked card. A plain card has none. */
  readonly teams: readonly number[];
  /** Whether a square shows one team at most. */
  readonly hasLockout: boolean;
  /** The teams whose wins are shown. */
  readonly winners: readonly number[];
  /** The user's own symbol for each team that has one. */
  readonly symbols: ReadonlyMap<number, string>;
}

/** Checks a card and the options that highlight it. `otherKeys` are those that the caller reads. */
export function readCardView(
  drawn: BingoCard | MarkedCard,
  options: unknown,
  otherKeys: readonly string[] = [],
): CardView {
  const marked = isMarkedCard(drawn) ? drawn : undefined;
  const card = checkCard(marked?.card ?? drawn);
  const given = marked
    ? checkKeys(options, 'the options for a marked card', [...otherKeys, 'symbols', 'wins'])
    : checkKeys(options, 'the options', [...otherKeys, 'calls', 'wins']);
  const balls = Array.from(checkList(given.calls ?? [], 'calls'), (ball) =>
    checkInteger(ball, 'Each call', 0),
  );
  const called = new Set<unknown>(balls);
  const wins = checkWins(given.wins ?? marked?.snapshot().wins ?? []);
  const winningCells = readWinningCells(card, wins);
  const teams = range(marked?.teams ?? 0, 1);
  const cellsWonBy = teams.map((team) =>
    readWinningCells(
      card,
      wins.filter((win) => isRecord(win) && win.player === team),
    ),
  );

  const entries = card.toJSON().flat();
  const cells = entries.map((entry, index) => ({
    text: card.label(cellOf(index, card.cols)),
    isFree: entry === 'free',
    isCalled: called.has(entry),
    isLastCall: entry === balls.at(-1),
    isWinning: winningCells.has(index),
    teams: marked?.teamsAt(cellOf(index, card.cols)) ?? [],
    winners: teams.filter((team) => cellsWonBy[team - 1].has(index)),
  }));
  const winners = teams.filter((team) => cellsWonBy[team - 1].size > 0);
  const hasLockout = marked?.lockout ?? false;
  return { card, cells, teams, hasLockout, winners, symbols: readSymbols(given.symbols) };
}

/** A game's `winners` and `bingos` are easily taken for wins, but they have no cells. */
function checkWins(given: unknown): readonly unknown[] {
  const wins = checkList(given, 'wins');
  const bingo = wins.find((win) => isRecord(win) && 'prize' in win && !('cells' in win));
  if (bingo) throwInvalid('Each win', 'a pattern from game.check(card, prize).wins', bingo);
  return wins;
}

/** The teams in each row of symbols below a square's text. A plain card has no rows. */
export function symbolRowsOf({ teams, hasLockout }: CardView): (readonly number[])[] {
  if (teams.length === 0) return [];
  if (hasLockout || teams.length <= MAX_TEAMS_IN_ONE_ROW) return [teams];
  const half = Math.ceil(teams.length / 2);
  return [teams.slice(0, half), teams.slice(half)];
}

/** Teams in words, such as "team 1 and team 3". */
export function nameTeams(teams: readonly number[]): string {
  return teams.map((team) => `team ${team}`).join(' and ');
}
