// Code of another shape than the assignment describes, in each language: it could not be run, and
// the report of that one submission gives the instructor a next step.
import { describe, expect } from 'vitest';
import { cli, needing, tiny, write } from '../../support/cli.js';
import { report } from './submissions.js';

const object = { class: 'Grid', play: { function: 'put', args: ['index', 'player'] } };
const played = (more) => ({
  ...tiny,
  function: 'is_won',
  returns: 'boolean',
  object: { ...object, ...more },
});
const prepared = played({ setup: [{ function: 'reset', args: ['rows', 'cols'] }] });

/** Each class has no board until it is reset. `put` is the body of the method that plays. */
const LANGUAGES = [
  {
    program: 'python3',
    file: 'grid.py',
    unwritten: 'raise NotImplementedError',
    source: (put = 'self.cells[i] = mark') => `
class Grid:
    def __init__(self): self.cells = []
    def reset(self, rows, cols): self.cells = [None] * (rows * cols)
    def put(self, i, mark): ${put}
    def is_won(self):
        return any(self.cells[i] and self.cells[i] == self.cells[i + 1] for i in (0, 1, 3, 4))
`,
  },
  {
    program: 'node',
    file: 'grid.js',
    unwritten: "throw new Error('not implemented');",
    source: (put = 'this.cells[i] = mark;') => `
class Grid {
  reset(rows, cols) { this.cells = Array(rows * cols); }
  put(i, mark) { ${put} }
  isWon() { return [0, 1, 3, 4].some((i) => this.cells[i] && this.cells[i] === this.cells[i + 1]); }
}`,
  },
  {
    program: 'javac',
    file: 'Grid.java',
    unwritten: 'throw new UnsupportedOperationException();',
    source: (put = 'cells[i] = mark;') => `
class Grid {
  char[] cells;
  void reset(int rows, int cols) { cells = new char[rows * cols]; }
  void put(int i, char mark) { ${put} }
  boolean isWon() {
    for (int i : new int[] {0, 1, 3, 4}) if (cells[i] != 0 && cells[i] == cells[i + 1]) return true;
    return false;
  }
}`,
  },
];

describe.each(LANGUAGES)('$file', ({ program, file, source, unwritten }) => {
  const test = needing(program);
  const textFor = (assignment) =>
    cli(['grade', write('shape.json', assignment), write(file, source())]).stdout;

  test('needs object.setup, and gets 100 with it', () => {
    expect(textFor(played())).toMatch(/could not be run.*\nFor the instructor: .*"object\.setup"/);
    expect(report(file, source(), prepared).score).toBe(1);
  });

  test('gets 0 as a starter', () => {
    expect(report(file, source(unwritten), played()).score).toBe(0);
  });

  test('under another name is offered glue', () => {
    expect(textFor(played({ class: 'Board' }))).toMatch(
      /could not be run.*For the instructor: .*"glue"/,
    );
  });
});

needing('python3')('a wrong list of arguments is named by its key', () => {
  const [{ file, source }] = LANGUAGES;
  const keyFor = (more) => /change "(.*?)"/.exec(report(file, source(), played(more)).error)[1];
  expect([
    keyFor({ new: ['rows'] }),
    keyFor({ setup: [{ function: 'reset' }] }),
    keyFor({ ...prepared.object, play: { function: 'put', args: ['index'] } }),
  ]).toEqual(['object.new', 'object.setup', 'object.play.args']);
});

needing('javac')('a constructor that reads its size is offered glue', () => {
  const { file, source } = LANGUAGES[2];
  const reads = source().replace(
    'cells;',
    'cells = new char[new java.util.Scanner(System.in).nextInt()];',
  );
  expect(report(file, reads, played()).error).toMatch(/For the instructor: .*typed input.*"glue"/);
});
