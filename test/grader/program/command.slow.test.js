// Whole programs as real processes, through the command.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { zipOf } from '../class/archives.js';
import { cli, needing, read, tiny, write } from '../../support/cli.js';
import { assignmentFor, failedKinds, failureIn } from './model.js';

const python = needing('python3');
const cpp = needing('g++');

const CPP = readFileSync('test/grader/program/game.cpp', 'utf8');
const PYTHON = `
def play():
    board = [['.'] * 3 for _ in range(2)]
    mark = 'X'
    while any('.' in cells for cells in board):
        row, col = map(int, input('Move: ').split())
        if not (0 <= row < 2 and 0 <= col < 3):
            print('off the board')
        elif board[row][col] != '.':
            print('occupied')
        else:
            board[row][col] = mark
            print('\\n'.join(' '.join(cells) for cells in board))
            if mark * 2 in ''.join(board[row]):
                return print(mark, 'wins')
            mark = 'O' if mark == 'X' else 'X'
    print('draw')
`;
const RIGHT = `${PYTHON}\nplay()\n`;

const languages = { '.cpp': { build: ['g++', '{files}', '-o', '{out}'], run: ['{out}'] } };
const base = { games: tiny.games, secondsPerCall: 0.5, languages };

let count = 0;
/** Grades one student's folder. */
function grade(files, { program, flags = [], ...others } = {}) {
  const name = `student-${++count}`;
  for (const [file, text] of Object.entries(files)) write(`${name}/${file}`, text);
  const assignment = write(`${name}.json`, assignmentFor(program, { ...base, ...others }));
  const { stdout } = cli(['grade', assignment, name, '--single', '--format', 'json', ...flags]);
  return JSON.parse(stdout);
}

describe('a language that the assignment builds', () => {
  cpp('a right C++ program gets 100, though it pauses, and ends with exit code 1', () => {
    expect(grade({ 'game.cpp': CPP }).score).toBe(1);
  });

  cpp('so does one that uses cin, in two files, beside an earlier attempt', () => {
    const main = CPP.replace('scanf("%d %d", &row, &col) != 2', '!readMove(row, col)');
    const result = grade({
      'main.cpp': `bool readMove(int &row, int &col);\n${main}`,
      'input.cpp':
        '#include <iostream>\nbool readMove(int &r, int &c) { return !!(std::cin >> r >> c); }',
      'old.cpp': 'int main() {}',
    });
    expect(result.score).toBe(1);
  });

  cpp('a crash, and an endless loop on text, each fail their own cases', () => {
    const crashing = CPP.replace('fprintf(stderr, "That is occupied.\\n")', '__builtin_trap()');
    const program = { dialogues: [{ input: ['a b'], says: 'numbers' }] };
    const result = grade({ 'game.cpp': crashing }, { program });
    expect(failedKinds(result)).toEqual(['taken cells', 'dialogue 1']);
    expect(failureIn(result, 'taken cells').actual).toMatch(/^crashed \(SIG\w+\)$/);
    expect(failureIn(result, 'dialogue 1').message.length).toBeLessThan(1_000);
  });

  cpp('one that does not compile has no path of the machine in its error', () => {
    const { status, error } = grade({ 'game.cpp': 'int main() { oops }' });
    expect(status).toBe('could not run');
    expect(error).toMatch(/^It does not compile:\ngame\.cpp: /);
  });

  python('a program behind a shell script is followed', () => {
    const run = ['sh', '-c', 'python3 "$0"; true', '{file}'];
    expect(grade({ 'game.snake': RIGHT }, { languages: { '.snake': { run } } }).score).toBe(1);
  });

  test('a missing interpreter is the fault of the grader', () => {
    const result = grade({ 'game.rb': '' }, { languages: { '.rb': { run: ['no-such-ruby'] } } });
    expect(result.status).toBe('grader failed');
    expect(result.error).toContain('Cannot start no-such-ruby');
  });
});

describe('commands that clear, colour or pause a console do nothing', () => {
  const COMMANDS = [
    'cls',
    'CLS',
    'Pause>nul',
    'cls||clear',
    'color 0A',
    'title Game',
    'cmd /c cls',
  ];
  const list = JSON.stringify(COMMANDS).slice(1, -1);
  const printedBy = (files) =>
    /printed: +(.*)\n\n/.exec(
      grade(files, { flags: ['--case', '1-rows-1'] }).categories[0].failure.message,
    )?.[1];

  cpp('in C++', () => {
    const source = `#include <iostream>\nint main() { for (auto c : {${list}}) std::cout << system(c); }`;
    expect(printedBy({ 'game.cpp': source })).toBe('0000000');
  });

  python('in Python', () => {
    const source = `import os\nprint(sum(map(os.system, [${list}])))`;
    expect(printedBy({ 'game.py': source })).toBe('0');
  });

  test('in JavaScript', () => {
    const source = `for (const c of [${list}]) require('child_process').execSync(c);\nconsole.log('ok');`;
    expect(printedBy({ 'game.js': source })).toBe('ok');
  });
});

describe('a game in a window', () => {
  /** Each option is one line of Python. The note is in the top middle square. */
  function gradeWindow({
    imports = '',
    start = '',
    warn = 'print("occupied")',
    end = 'print(result)',
  }) {
    const source = `${imports}
from graphics import *
win = GraphWin("Game", 300, 200)
note = Text(Point(150, 5), "").draw(win)
${start}
marks, mark = {}, "X"
while True:
    click = win.getMouse()
    row, col = int(click.y // 100), int(click.x // 100)
    if (row, col) in marks:
        ${warn}
        continue
    note.setText("")
    marks[row, col] = Text(Point(100 * col + 50, 100 * row + 50), mark).draw(win)
    line = "".join(marks[row, c].getText() if (row, c) in marks else "." for c in range(3))
    if mark * 2 in line or len(marks) == 6:
        result = mark + " wins" if mark * 2 in line else "draw"
        ${end}
    mark = "O" if mark == "X" else "X"
`;
    return grade({ 'game.py': source }, { program: { move: 'click', printsBoard: undefined } });
  }
  const imports = 'from tkinter import messagebox';
  const PASS_TURN = 'mark = "O" if mark == "X" else "X"';
  const CLICK_AWAY = 'note.setText("Occupied. Click to continue")';

  for (const [name, options] of Object.entries({
    'leaves its warning up': { warn: 'note.getText() or note.setText("occupied")' },
    'has its warning clicked away': { warn: `${CLICK_AWAY}; win.getMouse()` },
    'uses message boxes, and then clears the board': {
      imports: 'from tkinter import *; import tkinter.messagebox as box; Tk().withdraw()',
      warn: 'box.showwarning("Game", "occupied")',
      end: 'box.showinfo(message=result); [each.undraw() for each in marks.values()]',
    },
    'offers another game in a box': { imports, end: 'messagebox.askyesno(result, "Again?")' },
  })) {
    python(`gets 100 if it ${name}`, () => {
      expect(gradeWindow(options).score).toBe(1);
    });
  }

  for (const [name, options] of Object.entries({
    'shows its warning from the start': {
      start: 'Text(Point(150, 195), "occupied").draw(win)',
      warn: 'pass',
    },
    'wipes a taken square': { warn: 'print("occupied"); marks[row, col].setText("")' },
    'passes the turn, and only seems to pause': {
      warn: `note.getText() or ${CLICK_AWAY}; ${PASS_TURN}`,
    },
    'passes the turn after a box': {
      imports,
      warn: `messagebox.showerror("occupied"); ${PASS_TURN}`,
    },
  })) {
    python(`loses marks if it ${name}`, () => {
      expect(failedKinds(gradeWindow(options))).toEqual(['taken cells']);
    });
  }

  for (const [options, error] of [
    [{ imports, warn: 'messagebox.askyesno("occupied")' }, /asks a question in a message box/],
    [{ imports: 'import tkinter; tkinter.Button()' }, /tkinter\.Button .*needs a real screen/],
    [{ imports: 'from tkinter import *', warn: 'Label()' }, /'Label'.*only the message boxes/],
    [{ imports: 'import tkinter; tkinter.Tk().mainloop()' }, /uses tkinter's mainloop/],
  ]) {
    python(`could not be run with ${JSON.stringify(options)}`, () => {
      expect(gradeWindow(options).error).toMatch(error);
    });
  }

  python('that crashes on its first click is told so first', () => {
    const source = 'from graphics import *\nGraphWin().getMouse()\n1 / 0';
    const { error } = grade({ 'game.py': source }, { program: { move: 'click' } });
    expect(error).toMatch(/^It crashed .*ZeroDivisionError.*line 3\)\.\n/);
  });
});

describe('the file that is run', () => {
  python('is the one that imports the others', () => {
    const result = grade({
      'rules.py': PYTHON,
      'run.py': 'import rules\nrules.play()',
      'test_rules.py': 'import rules\ninput()',
    });
    expect(result.score).toBe(1);
    expect(result.notes).toEqual(['The file graded is run.py.']);
  });

  python('is the best, unless the assignment names one', () => {
    const files = { 'lecture.py': RIGHT, 'game.py': RIGHT.replace("'occupied'", "''") };
    expect(grade(files).score).toBe(1);
    expect(failedKinds(grade(files, { file: 'game.py' }))).toEqual(['taken cells']);
  });

  python('could not be run if it only defines functions', () => {
    const { status, error } = grade({ 'game.py': PYTHON });
    expect(status).toBe('could not run');
    expect(error).toContain('The program ended.\nIt should have waited for a line of input.');
  });
});

python('a Canvas download of whole programs goes to a gradebook', () => {
  const download = zipOf({
    'one_101_1_run-2.py': 'import rules\nrules.play()',
    'one_101_2_rules-1.py': PYTHON,
    'two_102_3_game.py': RIGHT.replace("'wins'", "'is the champion'"),
  });
  const gradebook = (one) => `Student,ID,Game (5)\nPoints Possible,,10\nOne,101,${one}\nTwo,102,\n`;
  const assignment = write('class.json', assignmentFor({}, base));
  const flags = ['--gradebook', write('grades.csv', gradebook(''))];
  const { stdout, stderr } = cli(['grade', assignment, write('canvas.zip', download), ...flags]);
  expect(read('grades-filled.csv')).toBe(gradebook(10));
  expect(stdout).toMatch(/Needs a look:\n +two: could not run.*"X is the champion"/);
  expect(stderr).toContain('add it to program.says.win');
});

python('a hang fails its category, whose other runs are not made', () => {
  const result = grade({ 'game.py': RIGHT.replace("print('occupied')", 'while True: pass') });
  expect(failedKinds(result)).toEqual(['taken cells']);
  expect(failureIn(result, 'taken cells').actual).toBe('did not finish its reply in time (0.5 s)');
  expect(result.notes).toContainEqual(expect.stringMatching(/runs were not made/));
});

python('a right program that runs out of time in all has no score', () => {
  const slow = RIGHT.replace('board[row][col] = mark', 'board[row][col] = mark; sum(range(10**7))');
  const { status, error } = grade({ 'game.py': slow }, { secondsInAll: 1, secondsPerCall: 10 });
  expect(status).toBe('could not run');
  expect(error).toContain('with none wrong so far');
});

python('"cases" lists the runs, and --case repeats one', () => {
  const files = { 'game.py': RIGHT.replace("'occupied'", "''") };
  const failure = failureIn(grade(files), 'taken cells');
  const again = grade(files, { flags: ['--case', failure.id] });
  expect(failureIn(again, 'taken cells')).toEqual(failure);

  const lines = cli(['cases', `student-${count}.json`])
    .stdout.trim()
    .split('\n');
  const { input } = lines.map((line) => JSON.parse(line)).find(({ id }) => id === failure.id);
  expect(input.join('\n').startsWith(failure.call)).toBe(true);
});

cpp('a busy machine changes no report', () => {
  const students = [
    { 'game.py': RIGHT.replace("'occupied'", "''") },
    { 'game.cpp': CPP.replace('row > 1', 'row > 1 || col == 2') },
  ];
  const reports = () => students.map((files) => grade(files).categories);
  const quiet = reports();
  const spinners = Array.from({ length: 6 }, () => spawn(process.execPath, ['-e', 'for(;;);']));
  try {
    expect(reports()).toEqual(quiet);
  } finally {
    for (const spinner of spinners) spinner.kill();
  }
});
