// Boards on which somebody has just won.
import { collectPatterns } from '../../strategies/matchers/matcher.js';
import { shuffle } from '../../internal/random.js';
import type { Builder } from './builder.js';
import type { TestPosition } from './position.js';
import { byKind, cellsOf, enoughToWin, kindOf, pick, some, type Cells } from './shapes.js';

/** Each pattern alone, for each player. If the last move is passed, it takes several places in turn. */
export function addSingleWins(builder: Builder): void {
  const { compiled, players, random, showsLast } = builder;
  const quota = builder.quota(2_400) / (compiled.playableCells > 1_500 ? 8 : 1);
  const patterns = builder.spread(
    builder.patterns,
    builder.patterns.length <= quota ? Infinity : quota / players.length,
  );
  const endings = showsLast ? Math.max(1, Math.min(5, Math.floor(quota / patterns.length))) : 1;
  for (const pattern of patterns) {
    for (const player of players) {
      const cells = builder.winning(pattern);
      const own = new Set(cells);
      const isWon = ({ status }: TestPosition): boolean => status === 'won';
      const isAlone = (sample: TestPosition): boolean =>
        isWon(sample) &&
        collectPatterns(compiled.matcher.find(sample.marks, player, 0)).every((win) =>
          builder.playable(win.cells).every((cell) => own.has(cell)),
        );
      const kind = kindOf(pattern, compiled.rules.cols);
      const lasts = [
        ...new Set([
          ...shuffle([cells[0], cells[cells.length - 1]], random),
          ...some(cells, 8, random),
        ]),
      ];
      if (endings === 1) shuffle(lasts, random);
      for (const test of [isAlone, isWon]) {
        let made = 0;
        for (const last of lasts)
          if (made < endings && builder.build(kind, { player, cells, last }, 12, test)) made++;
        if (made > 0) break;
      }
    }
  }
}

/** Runs that are longer than they need be. Under `exact` these do not win, but a proper line elsewhere does. */
export function addLongRuns(builder: Builder, k: number): void {
  for (const length of new Set([k + 1, k + 2, 2 * k - 1].filter((each) => each > k && k > 1))) {
    for (const line of builder.lines(length, builder.quota(32))) {
      const player = builder.nextPlayer();
      builder.build('long runs', {
        player,
        cells: line,
        last: pick(builder.playable(line.slice(length - k, k)), builder.random),
      });
      if (!builder.compiled.rules.win.exact) continue;
      const cells = builder.winning();
      builder.build('long runs', {
        player,
        cells: [...new Set([...line, ...cells])],
        last: cells[0],
      });
    }
  }
}

/** Two patterns that one move completes, for each pair of directions. */
export function addDoubleWins(builder: Builder): void {
  const { random, players } = builder;
  const groups = [...byKind(builder.patterns, builder.compiled.rules.cols).values()];
  for (const [i, firsts] of groups.entries()) {
    for (const seconds of groups.slice(i)) {
      let made = 0;
      for (const first of some([...firsts, ...firsts, ...firsts], 60, random)) {
        const own = new Set(builder.playable(first));
        const crossing = seconds.filter(
          (second) => second !== first && second.some((cell) => own.has(cell)),
        );
        if (crossing.length === 0) continue;
        const second: Cells = pick(crossing, random);
        const last = pick(
          second.filter((cell) => own.has(cell)),
          random,
        );
        const cells = builder.playable([...new Set([...first, ...second])]);
        for (const player of players)
          if (builder.build('double wins', { player, cells, last })) made++;
        if (made >= builder.quota(8)) break;
      }
    }
  }
}

/** Three and four patterns that one move completes, each in another direction. */
export function addManyWins(builder: Builder): void {
  const { random, compiled } = builder;
  for (const seed of builder.spread(builder.patterns, builder.quota(16))) {
    for (const last of some(builder.playable(seed), Math.min(5, builder.quota(3)), random)) {
      const through = [
        ...byKind(
          builder.patterns.filter((cells) => cells.includes(last)),
          compiled.rules.cols,
        ).values(),
      ];
      for (let count = 3; count <= through.length; count++) {
        const cells = builder.playable([
          ...new Set(some(through, count, random).flatMap((group) => pick(group, random))),
        ]);
        builder.build('double wins', { player: builder.nextPlayer(), cells, last }, 2);
      }
    }
  }
}

/** Wins that need a free space, whether or not the rules allow those. */
export function addFreeSpaces(builder: Builder): void {
  const { compiled, random } = builder;
  if (compiled.layout.free.length === 0) return;
  // With no free cells in its layout, the hard way forbids nothing.
  const layout = { ...compiled.layout, free: [] };
  const matcher = compiled.rules.win.matcherOn(layout);
  const patterns = cellsOf(matcher);
  const through = patterns.filter((cells) => builder.playable(cells).length < cells.length);
  for (const pattern of builder.spread(through, builder.quota(60))) {
    for (const player of builder.players) {
      const cells = builder.playable(enoughToWin(matcher, layout, pattern, patterns, random));
      if (cells.length > 0)
        builder.build('free spaces', { player, cells, last: pick(cells, random) });
    }
  }
}
