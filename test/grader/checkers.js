// Checkers as students write them, with marks 0, 1 and 2. Each wrong one has one bug.
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const upTo = (n) => [...Array(n).keys()];
const cellsOf = (board) => board.flatMap((line, r) => line.map((_, c) => [r, c]));
const same = (marks) => (marks.every((mark) => mark === marks[0]) && marks[0]) || 0;
const isFull = (board) => board.flat().every(Boolean);
const columns = (board) => board[0].map((_, c) => board.map((line) => line[c]));

/** A right checker, with places to put a bug. */
export function scanner({
  steps = STEPS,
  read = (board, r, c) => board[r]?.[c],
  judge = same,
  skips = () => false,
} = {}) {
  return (board, k) => {
    for (const [r, c] of cellsOf(board)) {
      for (const [d, [dr, dc]] of steps.entries()) {
        const mark = judge(
          upTo(k).map((i) => read(board, r + dr * i, c + dc * i, d)),
          d,
          board,
        );
        if (
          mark &&
          !skips({ r, c, d, mark, k, rows: board.length, cols: board[0].length, board, dr, dc })
        )
          return mark;
      }
    }
    return 0;
  };
}
export const right = scanner();

function countWins(board, k) {
  let count = 0;
  scanner({ skips: () => ++count })(board, k);
  return count;
}

/** Counts runs along each of some lines. */
const counter = (lines, k, resets) => {
  for (const player of [1, 2]) {
    let run = 0;
    for (const line of lines) {
      if (resets.line) run = 0;
      for (const mark of line)
        if ((run = mark === player ? run + 1 : (mark ? resets.rival : resets.empty) ? 0 : run) >= k)
          return player;
    }
  }
  return 0;
};
const alsoCounts = (lines, resets) => (board, k) =>
  right(board, k) || counter(lines(board), k, resets);

/** Wrong in every game of k in a row. */
export const LINE_BUGS = {
  'empty cells count as O, and one diagonal is checked twice': scanner({
    steps: STEPS.with(3, [1, 1]),
    read: (b, r, c) => (b[r]?.[c] === 0 ? 2 : b[r]?.[c]),
  }),
  'the row test reads one cell three times': scanner({ steps: STEPS.with(0, [0, 0]) }),
  'a counter is never reset between rows, and there is no column test': (b, k) =>
    counter(b, k, { rival: true, empty: true }) || scanner({ steps: STEPS.slice(2) })(b, k),
  'rows test only O, and columns only X': scanner({ skips: ({ d, mark }) => d === mark - 1 }),
  'a full board is a tie before it is a win': (b, k) => (isFull(b) ? 0 : right(b, k)),
  'no horizontal test, and one diagonal missing': scanner({ steps: STEPS.slice(1, 3) }),
  'a diagonal loop runs one row too far': (b, k) =>
    scanner({
      read: (_, r, c, d) => (d === 2 && r === b.length && b[0][c - k + 1] ? b[r][c] : b[r]?.[c]),
    })(b, k),
  'no return': (b, k) => void right(b, k),
  'a negative index on the anti-diagonal': scanner({ read: (b, r, c) => b[r]?.at(c) }),
  'a flat index runs on to the next row': scanner({
    read: (b, r, c, d) => (d === 3 ? b.flat()[r * b[0].length + c] : b[r]?.[c]),
  }),
  'diagonals wrap top to bottom': scanner({
    read: (b, r, c, d) => b[d === 2 ? r % b.length : r]?.[c],
  }),
  'a row counter is not reset between rows': alsoCounts((b) => b, { rival: true, empty: true }),
  'a column counter is not reset between columns': alsoCounts(columns, {
    rival: true,
    empty: true,
  }),
  'a line of empty cells ends the search': (b, k) =>
    scanner({ judge: (marks) => (marks.every((mark) => mark === 0) ? -1 : same(marks)) })(b, k) > 0
      ? right(b, k)
      : 0,
  'any full line wins': scanner({ judge: (marks) => marks.every(Boolean) && marks[0] }),
  'one fewer is enough': (b, k) => right(b, k - 1),
  'one more is needed': (b, k) => right(b, k + 1),
  'only the ends are compared': scanner({ judge: (marks) => same([marks[0], marks.at(-1)]) }),
  'cells off the board match': scanner({
    judge: (marks, d) =>
      same(d === 3 && marks.at(-2) ? marks.filter((mark) => mark !== undefined) : marks),
  }),
  'only X can win': scanner({ skips: ({ mark }) => mark === 2 }),
  'the winner is always X': (b, k) => Math.sign(right(b, k)),
  'the anti-diagonal reports the wrong cell': (b, k) =>
    scanner({ steps: STEPS.slice(0, 3) })(b, k) || (right(b, k) && b[0][0]),
  'two wins cancel out': (b, k) => (countWins(b, k) === 1 ? right(b, k) : 0),
  'a draw goes to X': (b, k) => right(b, k) || Number(isFull(b)),
  'an empty board throws': (b, k) => (b.flat().filter(Boolean).at(0).valueOf(), right(b, k)),
  ...Object.fromEntries(
    STEPS.flatMap(([dr, dc], way) => [
      [`direction ${way} is missing`, scanner({ skips: ({ d }) => d === way })],
      [
        `direction ${way} misses the top row, for O`,
        scanner({
          skips: ({ d, r, mark, board }) =>
            d === way && r === 0 && mark === (board.length === 3 ? 2 : mark),
        }),
      ],
      [
        `direction ${way} misses the bottom row`,
        scanner({ skips: ({ d, r, k, rows }) => d === way && r + dr * (k - 1) === rows - 1 }),
      ],
      [
        `direction ${way} misses the left column`,
        scanner({ skips: ({ d, c, k }) => d === way && Math.min(c, c + dc * (k - 1)) === 0 }),
      ],
      [
        `direction ${way} misses the right column`,
        scanner({
          skips: ({ d, c, k, cols }) => d === way && Math.max(c, c + dc * (k - 1)) === cols - 1,
        }),
      ],
      [
        `direction ${way} does not look at its second cell`,
        scanner({
          judge: (marks, d) =>
            same(d === way && marks.at(-1) !== undefined ? marks.toSpliced(1, 1) : marks),
        }),
      ],
    ]),
  ),
};

/** Wrong only where the board is larger than k. */
export const ROOMY_BUGS = {
  'index -1 reads the opposite edge': scanner({
    steps: STEPS.with(0, [0, -1]),
    read: (b, r, c, d) => (d === 0 ? b[r].at(c) : b[r]?.[c]),
  }),
  'marks in a row are counted, not runs': alsoCounts((b) => b, { line: true }),
  'an empty cell does not end a run': alsoCounts((b) => b, { line: true, rival: true }),
  "the rival's mark does not end a run": alsoCounts(columns, { line: true, empty: true }),
  'a longer run does not win': scanner({
    skips: ({ board, r, c, dr, dc, k, mark }) =>
      [-1, k].some((i) => board[r + dr * i]?.[c + dc * i] === mark),
  }),
  'only the main diagonals are checked': scanner({
    skips: ({ d, r, c, cols }) => (d === 2 && r !== c) || (d === 3 && r + c !== cols - 1),
  }),
  'only the first run of a row is checked': scanner({
    skips: ({ d, board, r, c, mark }) => d === 0 && board[r].indexOf(mark) < c - 1,
  }),
  'a line shut in at both ends does not win': scanner({
    skips: ({ board, r, c, dr, dc, k, mark }) =>
      [-1, k].every((i) => board[r + dr * i]?.[c + dc * i] === 3 - mark),
  }),
  'one line in the middle is left out': scanner({
    skips: ({ r, c, d }) => r === 1 && c === 2 && d === 2,
  }),
};

const five = upTo(5);
const LINES = [
  ...five.map((r) => five.map((c) => [r, c])),
  ...five.map((c) => five.map((r) => [r, c])),
  five.map((i) => [i, i]),
  five.map((i) => [i, 4 - i]),
];
const hasAny = (lines) => (board) => lines.some((line) => line.every(([r, c]) => board[r].at(c)));
export const rightBingo = hasAny(LINES);
export const rightHardWay = hasAny(LINES.filter((line) => String(line[2]) !== '2,2'));

export const BINGO_BUGS = {
  'rows are found by averaging positions': (board) => {
    const rows = cellsOf(board)
      .filter(([r, c]) => board[r][c])
      .map(([r]) => r);
    return (
      hasAny(LINES.slice(5))(board) ||
      (rows.length >= 5 && Number.isInteger(rows.reduce((a, b) => a + b) / rows.length))
    );
  },
  'the anti-diagonal reads one column five times': hasAny(
    LINES.with(
      11,
      five.map((r) => [r, 4]),
    ),
  ),
  'the anti-diagonal is one column off': hasAny(
    LINES.with(
      11,
      five.map((i) => [i, -i]),
    ),
  ),
  'the last cell of a column is not checked': hasAny(LINES.with(9, LINES[9].slice(0, 4))),
  'the corners win too': hasAny([
    ...LINES,
    [
      [0, 0],
      [0, 4],
      [4, 0],
      [4, 4],
    ],
  ]),
  'the free space is not counted': rightHardWay,
  'five marks are enough': (board) => board.flat().filter(Boolean).length >= 5,
  'both diagonals are needed': (board) =>
    hasAny(LINES.slice(0, 10))(board) || LINES.slice(10).every((line) => hasAny([line])(board)),
  'three lines at once do not win': (board) =>
    [1, 2].includes(LINES.filter((line) => hasAny([line])(board)).length),
  'only one line may be complete': (board) =>
    LINES.filter((line) => hasAny([line])(board)).length === 1,
};
