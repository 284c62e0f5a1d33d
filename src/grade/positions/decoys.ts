// Boards that look like wins. The core says what each one really is, so none can be mislabelled.
import { neighbourhood } from '../../board/cells.js';
import { corners, postageStamp } from '../../strategies/areas.js';
import { anyLine } from '../../strategies/lines.js';
import type { Builder } from './builder.js';
import { cellsOf, kindOf, overEdge, pick, some } from './shapes.js';

/** A win with one cell missing: empty, or the rival's. */
export function addNearMisses(builder: Builder): void {
  const { random, compiled, players } = builder;
  const patterns = builder.spread(builder.patterns, builder.quota(60));
  const each = Math.max(2, Math.floor(builder.quota(240) / patterns.length));
  for (const pattern of patterns) {
    const whole = builder.winning(pattern);
    const isLine = kindOf(pattern, compiled.rules.cols) !== 'patterns';
    for (const missing of some(whole, each, random)) {
      const cells = whole.filter((cell) => cell !== missing);
      const kind = isLine && pattern.slice(1, -1).includes(missing) ? 'gaps' : 'near misses';
      const plan = {
        player: pick(players, random),
        cells,
        last: pick(cells, random),
      };
      const isOpen = builder.decoy(kind, { ...plan, vacant: [missing] });
      if (players.length > 1 && (!isOpen || random(2) === 0))
        builder.decoy(kind, { ...plan, rival: [missing] });
    }
    // Where it takes several patterns to win, one alone is a near miss too.
    if (whole.length > builder.playable(pattern).length)
      builder.decoy('near misses', { player: builder.nextPlayer(), cells: pattern });
  }
}

/** k marks in a line of k + 1 cells, with a hole in the middle. */
export function addGaps(builder: Builder, k: number): void {
  const { random, players } = builder;
  for (const line of k > 1 ? builder.lines(k + 1, builder.quota(48)) : []) {
    const hole = builder.playable([line[1 + random(k - 1)]]);
    const cells = builder.playable(line).filter((cell) => !hole.includes(cell));
    const plan = { player: builder.nextPlayer(), cells, last: pick(cells, random) };
    builder.decoy('gaps', { ...plan, vacant: hole });
    if (players.length > 1) builder.decoy('gaps', { ...plan, rival: hole });
  }
}

export function addEdgeWraps(builder: Builder): void {
  const { random, compiled } = builder;
  const real = new Set(builder.patterns.map((cells) => cells.toSorted().join()));
  for (let tries = 0, made = 0; tries < 2_000 && made < builder.quota(200); tries++) {
    const shifted = overEdge(pick(builder.patterns, random), compiled.rules, random);
    const cells = builder.playable(shifted);
    if (cells.length === 0 || real.size === real.add(shifted.toSorted().join()).size) continue;
    builder.decoy('edge wrap', {
      player: builder.nextPlayer(),
      cells: shifted,
      last: pick(cells, random),
    });
    made++;
  }
}

/** Shapes that win in other games, lines that are too short, and patterns with one cell out of place. */
export function addOtherShapes(builder: Builder, k: number): void {
  const { random, compiled } = builder;
  const foreign = [anyLine(), corners(), postageStamp()].flatMap((win) =>
    builder.spread(cellsOf(win.matcherOn(compiled.layout)), builder.quota(24)),
  );
  const short = builder.lines(
    (k || Math.min(compiled.rules.rows, compiled.rules.cols)) - 1,
    builder.quota(24),
  );
  const bent = builder.spread(builder.patterns, builder.quota(40)).map((pattern) => {
    const cells = builder.winning(pattern);
    const [moved] = cells.splice(random(2) ? -1 : 0, 1);
    return [
      ...new Set([
        ...cells,
        pick(
          neighbourhood(moved, compiled.rules).filter((cell) => cell !== moved),
          random,
        ),
      ]),
    ];
  });
  for (const shape of [...foreign, ...short, ...bent]) {
    const cells = builder.playable(shape);
    const plan = {
      player: builder.nextPlayer(),
      cells,
      last: pick(cells, random),
    };
    builder.decoy('other shapes', plan);
  }
}
