// A console game that runs inside the test, with switches for its style and for its faults. It is
// written as a generator, which yields whenever it waits for a line. It shares no code with src.
import { readAssignment } from '../../../src/grader/assignment/read.js';
import { playScript } from '../../../src/grader/program/play.js';
import { reportOn } from '../../../src/grader/program/report.js';
import { createProgramSuite } from '../../../src/grader/program/suite.js';

const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export const SAYS = {
  win: '{mark} wins',
  draw: ['draw', 'tie'],
  occupied: 'occupied',
  outside: 'off the board',
};

export function assignmentFor(program = {}, others = {}) {
  return {
    format: 'gridrules/assignment',
    version: 1,
    games: [{ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }],
    program: { move: '{row} {col}', printsBoard: true, says: SAYS, ...program },
    ...others,
  };
}

export function suiteOf(assignment) {
  const parsed = readAssignment(assignment);
  return createProgramSuite(parsed, parsed.program);
}

function* readPair({ print, mark }) {
  print(`${mark}, your move: `);
  return (yield).split(' ').map(Number);
}

export function* consoleGame(print, options = {}) {
  const {
    rows = 3,
    cols = 3,
    k = 3,
    steps = STEPS,
    gravity,
    banner = '',
    read = readPair,
  } = options;
  const { draw = (board) => `${board.map((row) => row.join(' ')).join('\n')}\n` } = options;
  const { win = (mark) => `${mark} wins!`, tie = 'A draw.', afterMove = () => '' } = options;
  const board = Array.from({ length: rows }, () => Array(cols).fill('.'));
  const { markAt = (row, col) => board[row]?.[col], sees = () => true } = options;
  const hasLine = (mark) =>
    board.some((cells, row) =>
      cells.some((_, col) =>
        steps.some(([down, across]) =>
          [...Array(k).keys()].every(
            (i) => markAt(row + i * down, col + i * across, board) === mark,
          ),
        ),
      ),
    );

  print(banner);
  let mark = 'X';
  for (let moves = 0; moves < rows * cols;) {
    let [row, col] = yield* read({ print, mark });
    if (gravity)
      row = Math.max(
        0,
        board.findLastIndex((cells) => cells[col] === '.'),
      );
    if (options.wraps && row === -1) row = rows - 1;
    const held = board[row]?.[col];
    if (held !== '.') {
      print(held === undefined ? 'That is off the board.\n' : 'That is occupied.\n');
      if (options.afterRefusal) yield* options.afterRefusal(print);
      if (options.overwrites && held !== undefined) board[row][col] = mark;
      if (options.countsBadMoves) moves++;
      if (options.losesTurn) mark = mark === 'X' ? 'O' : 'X';
      continue;
    }
    board[row][col] = mark;
    moves++;
    const isWon = hasLine(mark) && sees(mark) && !(options.drawFirst && moves === rows * cols);
    if (!(isWon && options.hidesLastMove)) print(draw(board) + afterMove(mark));
    if (options.afterBoard) yield* options.afterBoard(print);
    if (isWon) return print(`${win(mark)}\n`);
    mark = mark === 'X' ? 'O' : 'X';
  }
  print(`${tie}\n`);
}

/** Runs `program(print, shapes)` as a terminal. It yields 'click' when it wants one. */
function terminalFor(program) {
  let output = '';
  const shapes = [];
  const running = program((text) => (output += text), shapes);
  async function send(input) {
    let pause;
    output = '';
    try {
      const { done, value = 'line' } = running.next(input);
      pause = done ? { state: 'exited' } : { state: 'waits', for: value };
    } catch (error) {
      pause = { state: 'crashed', detail: `threw ${error.message}` };
    }
    return { ...pause, output, windowTexts: [], shapes: [...shapes], drawn: [] };
  }
  return { start: send, send, close() {} };
}

const suites = new Map();

export async function gradeModel(program, assignment = assignmentFor()) {
  const key = JSON.stringify(assignment);
  if (!suites.has(key)) suites.set(key, suiteOf(assignment));
  const suite = suites.get(key);
  const runs = [];
  for (const script of suite.scripts) {
    runs.push({ ...(await playScript(script, () => terminalFor(program))), script });
  }
  return reportOn(suite, runs);
}

export const gradeGame = (options, assignment) =>
  gradeModel((print) => consoleGame(print, options), assignment);

/** The kinds of the categories that have a failure. */
export const failedKinds = ({ categories }) =>
  categories.filter(({ passed, total }) => passed < total).map(({ name }) => name.split(': ')[1]);

export const failureIn = ({ categories }, kind) =>
  categories.find(({ name }) => name.endsWith(`: ${kind}`)).failure;
