// The rules once more, as plainly as possible, sharing no code with src. A strategy is its stored
// form, a board is nested arrays, and a pattern is a list of [row, col].
const FREE = -2;
const BLOCKED = -3;

export const allCells = (grid) => grid.flatMap((line, r) => line.map((_, c) => [r, c]));
export const keyOf = (cells) =>
  cells
    .map((cell) => (Array.isArray(cell) ? cell : [cell.row, cell.col]).join())
    .sort()
    .join(' ');
export const turn = (grid) => grid[0].map((_, c) => grid.map((line) => line[c]).reverse());
export const mirror = (grid) => grid.map((line) => [...line].reverse());
const STEPS = {
  row: [[0, 1]],
  column: [[1, 0]],
  diagonal: [
    [1, 1],
    [1, -1],
  ],
};

function lines(grid, k, directions = Object.keys(STEPS), { wrap, exact } = {}) {
  const mod = (n, m) => ((n % m) + m) % m;
  return directions
    .flatMap((name) => STEPS[name])
    .flatMap(([dr, dc]) =>
      allCells(grid).flatMap(([r, c]) => {
        const at = (i) =>
          wrap
            ? [mod(r + dr * i, grid.length), mod(c + dc * i, grid[0].length)]
            : [r + dr * i, c + dc * i];
        const cells = Array.from({ length: k }, (_, i) => at(i));
        if (new Set(cells.map(String)).size < k) return [];
        const ends = exact
          ? [at(-1), at(k)].filter((end) => !cells.map(String).includes(String(end)))
          : [];
        return [{ cells, ends }];
      }),
    );
}

function stamps(grid, picture, fits) {
  const marked = allCells(picture).filter(([r, c]) => picture[r][c] === 'X');
  const [spareRows, spareCols] = [grid.length - picture.length, grid[0].length - picture[0].length];
  return allCells(grid)
    .filter(([r, c]) => r <= spareRows && c <= spareCols && fits(r, c, spareRows, spareCols))
    .map(([r, c]) => ({ cells: marked.map(([dr, dc]) => [r + dr, c + dc]) }));
}

function candidates(spec, grid) {
  const [rows, cols] = [grid.length, grid[0].length];
  switch (spec.type) {
    case 'inARow':
      return lines(grid, spec.k, spec.directions, spec);
    case 'anyRow':
      return lines(grid, cols, ['row']);
    case 'anyColumn':
      return lines(grid, rows, ['column']);
    case 'anyDiagonal':
      return lines(grid, Math.min(rows, cols), ['diagonal']);
    case 'anyLine':
      return ['anyRow', 'anyColumn', 'anyDiagonal'].flatMap((type) => candidates({ type }, grid));
    case 'corners':
      return [
        {
          cells: allCells(grid).filter(
            ([r, c]) => [0, rows - 1].includes(r) && [0, cols - 1].includes(c),
          ),
        },
      ];
    case 'coverAll':
      return [{ cells: allCells(grid).filter(([r, c]) => grid[r][c] !== BLOCKED) }];
    case 'postageStamp': {
      const block = Array(spec.size ?? 2).fill(Array(spec.size ?? 2).fill('X'));
      return stamps(
        grid,
        block,
        (r, c, lastR, lastC) =>
          !spec.cornersOnly || ([0, lastR].includes(r) && [0, lastC].includes(c)),
      );
    }
    case 'shape': {
      let pictures = [spec.art.split('/').map((line) => [...line])];
      if (spec.mirror) pictures.push(mirror(pictures[0]));
      if (spec.rotate)
        pictures = pictures.flatMap((p) => [p, turn(p), turn(turn(p)), turn(turn(turn(p)))]);
      return pictures.flatMap((p) =>
        stamps(grid, p, (r, c, lastR, lastC) => spec.anywhere || lastR + lastC === 0),
      );
    }
    default:
      return spec.patterns.map((cells) => ({ cells }));
  }
}

const distinct = (list) => [
  ...new Map(list.map((pattern) => [keyOf(pattern.cells), pattern])).values(),
];

/** The patterns of the strategy inside a `partOf`, without their free cells, if enough are left. */
const wholes = (spec, grid) =>
  existing(spec.of, grid, false)
    .map(({ cells }) => cells.filter(([r, c]) => grid[r][c] !== FREE))
    .filter((cells) => cells.length >= spec.n);

function existing(spec, grid, hard) {
  if (spec.type === 'partOf')
    return wholes(spec, grid).flatMap((cells) => cells.map((cell) => ({ cells: [cell] })));
  if (spec.of)
    return [spec.of]
      .flat()
      .flatMap((part) => existing(part, grid, hard || spec.type === 'hardWay'));
  const allowed = ([r, c]) =>
    grid[r]?.[c] !== undefined && grid[r][c] !== BLOCKED && !(hard && grid[r][c] === FREE);
  return candidates(spec, grid).filter(({ cells }) => cells.length > 0 && cells.every(allowed));
}

export const patterns = (spec, grid) =>
  distinct(existing(spec, grid, false)).map(({ cells }) => cells);

/** Makes `(grid, player) => the complete patterns` for grids with this one's layout. */
export function checker(spec, layout, hard = false) {
  if (spec.type === 'partOf') {
    const all = wholes(spec, layout);
    return (grid, player, orEmpty) => {
      const counts = ([r, c]) => grid[r][c] === player || (orEmpty && grid[r][c] === 0);
      const held = all.map((cells) => ({ cells: cells.filter(counts) }));
      return distinct(held.filter(({ cells }) => cells.length >= spec.n));
    };
  }
  if (!spec.of) {
    const all = existing(spec, layout, hard);
    return (grid, player, orEmpty) => {
      const mine = ([r, c]) => grid[r]?.[c] === player || grid[r]?.[c] === FREE;
      const fine = ([r, c]) => mine([r, c]) || (orEmpty && grid[r][c] === 0);
      return distinct(all.filter(({ cells, ends = [] }) => cells.every(fine) && !ends.some(mine)));
    };
  }
  const parts = [spec.of]
    .flat()
    .map((part) => checker(part, layout, hard || spec.type === 'hardWay'));
  return (...args) => {
    const each = parts.map((part) => part(...args));
    const found = distinct(each.flat());
    if (spec.type === 'allOf' && each.some((list) => list.length === 0)) return [];
    return found.length >= (spec.n ?? 1) ? found : [];
  };
}

export const wins = (spec, grid, player) =>
  checker(spec, grid)(grid, player).map(({ cells }) => cells);

export function withMark(grid, [r, c], mark) {
  return grid.map((line, i) => (i === r ? line.with(c, mark) : line));
}

/** Tries every set of empty cells, smallest first. */
export function marksToWin(spec, grid, player) {
  const check = checker(spec, grid);
  const empty = allCells(grid).filter(([r, c]) => grid[r][c] === 0);
  const can = (now, from, left) =>
    left === 0
      ? check(now, player).length > 0
      : empty.some((cell, i) => i >= from && can(withMark(now, cell, player), i + 1, left - 1));
  for (let n = 0; n <= empty.length; n++) if (can(grid, 0, n)) return n;
  return Infinity;
}

export function emptyGrid({ rows, cols, free = [], blocked = [] }) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const [r, c] of free) grid[r][c] = FREE;
  for (const [r, c] of blocked) grid[r][c] = BLOCKED;
  return grid;
}

/** A game as immutable states: `start`, and `after(state, cell)`. Rules are in their stored form. */
export function referee(rules) {
  const { players = 2, first = 1 } = rules;
  const opening = emptyGrid(rules);
  const check = checker(rules.win, opening);
  const everyone = Array.from({ length: players }, (_, i) => i + 1);
  const state = (grid, mover, next) => {
    const found = mover ? check(grid, mover) : [];
    const moves = allCells(grid).filter(
      ([r, c]) => grid[r][c] === 0 && !(rules.gravity && grid[r + 1]?.[c] === 0),
    );
    const dead =
      rules.earlyDraw && everyone.every((player) => check(grid, player, true).length === 0);
    const status = found.length > 0 ? 'won' : dead || moves.length === 0 ? 'draw' : 'playing';
    return {
      grid,
      status,
      wins: found.map(({ cells }) => keyOf(cells)).sort(),
      winner: status === 'won' ? (rules.misere ? 3 - mover : mover) : null,
      turn: status === 'playing' ? next : null,
      moves: status === 'playing' ? moves : [],
    };
  };
  return {
    isPlayable: check(opening, 1, true).length > 0 && check(opening, 1).length === 0,
    start: state(opening, 0, first),
    after: ({ grid, turn: player }, cell) =>
      state(withMark(grid, cell, player), player, (player % players) + 1),
  };
}

/** Every state that legal play reaches, by its grid as JSON. */
export function reachable(rules) {
  const { start, after } = referee(rules);
  const states = new Map([[JSON.stringify(start.grid), start]]);
  for (const state of states.values()) {
    for (const cell of state.moves) {
      const key = JSON.stringify(withMark(state.grid, cell, state.turn));
      if (!states.has(key)) states.set(key, after(state, cell));
    }
  }
  return states;
}
