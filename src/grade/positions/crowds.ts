// Full and nearly full boards. Random play almost never draws on a large board, so these are steered.
import { playerAfter } from '../../game/rules.js';
import { range } from '../../internal/lists.js';
import type { Builder } from './builder.js';
import type { Plan } from './play-out.js';
import type { TestPosition } from './position.js';
import { pick, some } from './shapes.js';

/** Pairs of cells in shifting stripes, which hold no line of three; every other time, no colouring. */
function stripes({ compiled, random }: Builder, attempt: number): Plan['colour'] {
  const { cols, players } = compiled.rules;
  const [across, shift, phase] = [random(2), random(2), random(players)];
  if (attempt % 2 === 1 && compiled.playableCells <= 150) return undefined;
  return (cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    return (
      ((phase + (across ? row + ((col + shift) >> 1) : col + ((row + shift) >> 1))) % players) + 1
    );
  };
}

/** Makes up to `count` boards from plans, giving up after many that cannot be played. */
function repeat(builder: Builder, count: number, attempt: (n: number) => boolean): void {
  const quota = builder.quota(count);
  for (
    let n = 0, made = 0;
    made < quota && n < Math.max(12, 20_000 / (builder.compiled.playableCells + 20));
    n++
  )
    if (attempt(n)) made++;
}

export function addFullBoards(builder: Builder): void {
  const { compiled, random } = builder;
  const { rows, cols, players, gravity } = compiled.rules;
  const crowd = compiled.playableCells - 1;
  const player = playerAfter(compiled.rules, crowd);
  const is = (status: TestPosition['status']) => (sample: TestPosition) => sample.status === status;
  // Under gravity, the last cell of a board is in the top row.
  const open = builder.playable(range(gravity ? cols : rows * cols));
  const ends = builder
    .playable([0, cols - 1, (rows - 1) * cols, rows * cols - 1])
    .filter((cell) => open.includes(cell));

  repeat(builder, 12, (n) =>
    builder.build(
      'draws',
      {
        player,
        cells: [],
        crowd: compiled.playableCells,
        mayStall: true,
        colour: stripes(builder, n),
      },
      1,
      is('draw'),
    ),
  );
  const topmost = gravity
    ? builder.patterns.filter((cells) => cells.some((cell) => cell < cols))
    : builder.patterns;
  repeat(builder, 16, (n) => {
    const cells = builder.winning(pick(topmost, random));
    const last = pick(gravity ? cells.toSorted((a, b) => a - b).slice(0, 1) : cells, random);
    return builder.build(
      'full-board wins',
      { player, cells, last, crowd, colour: stripes(builder, n) },
      1,
      is('won'),
    );
  });
  for (const hole of new Set([...ends, ...some(open, builder.quota(12) - 2, random)])) {
    const plan = (n: number): Plan => ({
      player,
      cells: [],
      vacant: [hole],
      crowd,
      mayStall: n > 4 || players === 1,
      colour: stripes(builder, n),
    });
    range(6).some((n) => builder.build('crowded boards', plan(n), 1, is('playing')));
  }
}

/** A win among many marks that come to nothing. */
export function addCrowdedWins(builder: Builder): void {
  const { compiled, random } = builder;
  for (const pattern of builder.spread(
    builder.patterns,
    builder.quota(80) / (compiled.playableCells > 1_500 ? 4 : 1),
  )) {
    const cells = builder.winning(pattern);
    const plan = { player: builder.nextPlayer(), cells, last: pick(cells, random) };
    [0.75, 0.5].some((share) =>
      builder.build('crowded boards', { ...plan, crowd: share * compiled.playableCells }, 2),
    );
  }
}
