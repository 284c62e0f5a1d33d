import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { launch, setUp } from './python-launcher.js';
import { LIKE_WINDOWS } from './python-windows.js';

const CENTRE = { x: 0.5, y: 0.5 };
/** It has the two classes by which the real graphics.py is known, and fails if it is run. */
const HANDED_IN =
  '__version__ = "5.0"\nimport tkinter\nclass GraphicsError: pass\nclass GraphWin: pass';

const inWindow = (code, inputs) =>
  launch(`from graphics import *\nwin = GraphWin("Game", 200, 100)\n${code}`, inputs);
const shapesOf = ({ shapes }) => Object.values(shapes);

async function expectTranscript(running, transcript) {
  expect(await running).toMatchObject({ transcript, end: undefined });
}

describe('the console', () => {
  test.each([
    'input()',
    'sys.stdin.readline().strip()',
    'next(sys.stdin).strip()',
    'sys.stdin.buffer.readline().decode().strip()',
    'next(lines).strip()',
    'getpass.getpass("")',
    'open(0).readline().strip()',
  ])('%s waits once for each line', async (read) => {
    const code = `import sys, fileinput, getpass\nlines = fileinput.input()\nwhile True: print("?", end=""); print(${read})`;
    await expectTranscript(launch(code, ['é', '', 'b']), '?<line>é\n?<line>\n?<line>b\n?<line>');
  });

  test.each([
    ['reads to the end', 'print(sys.stdin.read())', ['a'], '<line><line>'],
    ['reads part of a line', 'print(sys.stdin.read(1), input())', ['ab'], '<line>a b\n'],
    ['reads a long line', 'print(len(input()))', ['a'.repeat(20_000)], '<line>20000\n'],
    ['uses both streams', 'print(1, end=""); sys.stderr.write("2"); input("✕")', [], '12✕<line>'],
    [
      'wraps its output',
      'sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1); sys.stdin.readline()',
      [],
      '1\n<line>',
    ],
    ['exits with a text', 'print(1, end=""); sys.exit("Bye")', [], '1Bye\n'],
    [
      'watches the clock',
      't = time.time()\nwhile time.time() < t + 100: pass\ninput()',
      [],
      '<line>',
    ],
    ['quits', 'quit(3); print(1)', [], ''],
    ['sleeps', 't = time.time(); time.sleep(9000); print(time.time() - t >= 9000)', [], 'True\n'],
    [
      'clears the screen',
      'for c in ("cls", "clear", "pause"): print(os.system(c), end="")',
      [],
      '000',
    ],
    [
      'clears it by subprocess',
      'import subprocess as s; s.run(["clear"], check=True); s.call("cls", shell=True)',
      [],
      '',
    ],
    ['earns a warning', 'print(1 is 1)', [], 'True\n'],
    [
      'catches an ImportError',
      'try: import tkinter\nexcept ImportError: print("plain")',
      [],
      'plain\n',
    ],
    [
      'uses colours',
      'from colorama import *; from termcolor import cprint; init(); cprint(Fore.RED + "X", "red", end="")',
      [],
      'X',
    ],
  ])('a program that %s', async (_, code, inputs, transcript) => {
    await expectTranscript(launch(`import io, os, sys, time\n${code}`, inputs), transcript);
  });

  test('runs as a script beside its modules, in any encoding, and leaves no files', async () => {
    const files = {
      'game.py':
        'import sys, board, __main__\nprint(__name__, len(sys.argv), board.mark, __main__.board is board)',
      'board.py': '# coding: latin-1\nmark = "é"',
      'draft.py': 'def',
    };
    const { transcript, root } = await launch(files);
    expect(transcript).toBe('__main__ 1 é True\n');
    expect(readdirSync(root).sort()).toEqual(Object.keys(files).sort());
  });

  test('random numbers depend on the seed alone', async () => {
    const code =
      'import random, time\nrandom.seed(time.time())\nprint(random.random(), random.Random().random())';
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => launch(code, [], seed)),
    );
    expect(again.transcript).toBe(first.transcript);
    expect(other.transcript).not.toBe(first.transcript);
  });

  test.each([
    ['\n[][0]', /^crashed: raised IndexError: list index out of range \(game.py, line 2\)$/],
    [
      { 'game.py': 'import b', 'b.py': '\n\n{}[3]' },
      /^crashed: raised KeyError: 3 \(b.py, line 3\)$/,
    ],
    ['open(__file__ + ".txt")', /^crashed: [^/]*'game.py.txt' \(game.py, line 1\)$/],
    ['from random import nothing', /^crashed: raised ImportError[^/]*$/],
    ['eval("1 1")', /^crashed: raised SyntaxError/],
    ['def f(): f()\nf()', /^crashed: raised RecursionError/],
    ['raw_input()', /^crashed: raised NameError.*Python 2/],
    ['print "X"', /^invalid: It does not compile: .*\(game.py, line 1\).*Python 2/],
    ['if "X"', /^invalid: It does not compile: .*line 1\)\.$/],
    [
      { 'game.py': 'try: import b\nexcept: pass', 'b.py': '\nreturn' },
      /^invalid: .*\(b.py, line 2\)\.$/,
    ],
    ['import no_such_package', /^unrunnable: It imports no_such_package \(game.py, line 1\)/],
    ['from turtle import *', /^unrunnable: It imports turtle .* real screen/],
    ['import tty; tty.setraw(0)', /^unrunnable: It reads single keys/],
  ])('%j ends as %s', async (files, end) => {
    expect((await launch(files)).end).toMatch(end);
  });

  test("a package that the assignment lacks is the grader's fault", async () => {
    await expect(setUp(['no-such-package'])).rejects.toThrow('not installed: no-such-package');
  });
});

describe.each([
  ['this system', {}],
  ['a system like Windows', LIKE_WINDOWS],
])('on %s', (_, env) => {
  test.each([
    ['import msvcrt; msvcrt.getch()', /^unrunnable: It imports msvcrt .* real screen or keyboard/],
    ['bytes(600 << 20)', /^crashed: raised MemoryError/],
  ])('%s ends as %s', async (code, end) => {
    expect((await launch(code, [], 1, env)).end).toMatch(end);
  });

  test.each([
    'try: import msvcrt\nexcept ImportError: input()',
    'import winsound; winsound.Beep(440, 9); winsound.PlaySound("a", winsound.SND_ASYNC); input()',
  ])('%j goes on', async (code) => {
    await expectTranscript(launch(code, [], 1, env), '<line>');
  });
});

describe('the window', () => {
  test.each([
    ['from graphics import *', 'graphics.py'],
    ['from graphics import *', 'student_1_2_graphics-1.py'],
    ['from graphics import *', 'graphics/__init__.py'],
    ['from graphics.graphics import *', 'graphics/graphics.py'],
    ['from Graphics import *', 'graphics.py'],
    ['from lib.zelle import *', 'lib/zelle.py'],
  ])('%s gives the stand-in beside %s', async (line, name) => {
    const files = { 'game.py': `${line}\nGraphWin().getMouse()`, [name]: HANDED_IN };
    await expectTranscript(launch(files), '<click>');
  });

  test.each([
    ['shout()', 'unrunnable'],
    ['from graphics import LOUD', 'unrunnable'],
    ['GraphWin().cell()', 'unrunnable'],
    ['whisper()', 'crashed'],
    ['None.getMouse()', 'crashed'],
  ])('with additions to graphics.py, %s ends as %s', async (line, event) => {
    const methods = '\n def cell(self): pass\n def getMouse(self): pass';
    const library = `${HANDED_IN}\nclass GraphWin:${methods}\nLOUD = 1\ndef shout(): pass`;
    const files = { 'game.py': `from graphics import *\n${line}`, 'graphics.py': library };
    expect((await launch(files)).end).toMatch(`${event}: `);
  });

  test("a student's own module called graphics is kept", async () => {
    await expectTranscript(
      launch({ 'game.py': 'import graphics', 'graphics.py': 'print(1)' }),
      '1\n',
    );
  });

  test('a click is a whole pixel, in the coordinates of the window', async () => {
    const code =
      'print(win.getMouse()); win.setCoords(0, 0, 199, 198)\nwhile True: print(win.getMouse())';
    await expectTranscript(
      inWindow(code, [
        { x: 0.333, y: 0.255 },
        { x: 0, y: 0 },
        { x: 1, y: 1 },
      ]),
      '<click>Point(66.0, 25.0)\n<click>Point(0.0, 198.0)\n<click>Point(199.0, 0.0)\n<click>',
    );
  });

  test.each([
    [5, HANDED_IN, '100.0'],
    [4, HANDED_IN.replace('__version__', 'other'), '100'],
  ])('coordinates follow version %i, if that is handed in', async (_, library, x) => {
    const files = {
      'game.py': 'from graphics import *\nprint(GraphWin().getMouse().x)',
      'graphics.py': library,
    };
    await expectTranscript(launch(files, [CENTRE]), `<click>${x}\n`);
  });

  test('shapes are in fractions from the top left', async () => {
    const { drawings } = await inWindow(
      `Circle(Point(50, 50), 10).draw(win); win.getMouse()
win.delete("all"); win.setCoords(0, 0, 4, 4)
Rectangle(Point(0, 0), Point(1, 1)).draw(win); Text(Point(1, 3), 7).draw(win)`,
      [CENTRE],
    );
    expect(drawings.map(shapesOf)).toMatchObject([
      [{ kind: 'Circle', box: [0.2, 0.4, 0.3, 0.6] }],
      [
        null,
        { kind: 'Rectangle', box: [0, 0.75, 0.25, 1] },
        { kind: 'Text', box: [0.25, 0.25, 0.25, 0.25], text: '7' },
      ],
    ]);
  });

  test('style tells looks apart, but not places', async () => {
    const { drawings } =
      await inWindow(`a = Line(Point(0, 0), Point(9, 9)).draw(win); a.setFill("Red")
b = a.clone(); b.move(30.1, 7); b.draw(win)
Line(Point(19, 19), Point(10, 10)).draw(win).setOutline("red")
Line(Point(0, 9), Point(9, 0)).draw(win).setFill("red")
a.clone().draw(win).setWidth(3)
a.clone().draw(win).setFill("blue")`);
    const styles = shapesOf(drawings[0]).map(({ style }) => style);
    expect(styles.map((style) => styles.indexOf(style))).toEqual([0, 0, 0, 3, 4, 5]);
  });

  test('only changes are sent, with every text', async () => {
    const { drawings } = await inWindow(
      `grid = [Rectangle(Point(i, 0), Point(i, 1)).draw(win) for i in range(10000)]
win.getMouse()
for cell in grid: cell.setFill("")
grid[5].setFill("red")
text = Text(Point(1, 1), "a").draw(win); text.setText(("X", "wins")); text.undraw()
win.close(); grid[0].undraw()`,
      [CENTRE],
    );
    expect(drawings.map((each) => [shapesOf(each).length, each.texts])).toEqual([
      [10_000, []],
      [1, ['a', 'X wins']],
    ]);
  });

  test('the board still counts when the last move opens another window', async () => {
    const { drawings } = await inWindow(
      `Text(Point(1, 1), "Help").draw(GraphWin())
Circle(win.getMouse(), 5).draw(win)
result = GraphWin(); Text(Point(1, 1), "O wins").draw(result); result.getMouse()`,
      [CENTRE],
    );
    expect(drawings.map((each) => [shapesOf(each).map(({ kind }) => kind), each.texts])).toEqual([
      [[], ['Help']],
      [['Circle'], ['O wins']],
    ]);
  });

  test('a picture has the size in its file', async () => {
    const { drawings } = await launch({
      'game.py': 'from graphics import *\nImage(Point(100, 100), "x.gif").clone().draw(GraphWin())',
      'x.gif': Buffer.from('GIF89a\x14\0\x28\0', 'latin1'),
    });
    expect(shapesOf(drawings[0])).toEqual([
      { kind: 'Image', box: [0.45, 0.4, 0.55, 0.6], style: 'file=x.gif' },
    ]);
  });

  test.each([
    [
      'discards a click',
      'print(win.checkMouse()); win.getMouse(); print(win.checkMouse())',
      'None\n<click>None\n',
    ],
    [
      'polls',
      'while win.isOpen() and not win.checkKey():\n  if win.checkMouse(): print(1)',
      '<click>1\n<click>',
    ],
    ['waits for a key at the end', 'win.getMouse(); win.getKey()', '<click><click>'],
    [
      'polls for a key at the end',
      'win.getMouse()\nwhile not win.checkKey(): pass',
      '<click><click>',
    ],
    [
      'turns y up',
      'win.yUp(); print(win.getMouse()); win.promptClose(1, 1)',
      '<click>Point(100.0, 49.0)\n<click>',
    ],
    ['waits to be closed', 'win.getMouse()\nwhile win.isOpen(): update(30)', '<click><click>'],
    [
      'binds the button',
      'win.bind("<Button-1>", lambda e: print(e.x)); win.mainloop()',
      '<click>100\n<click>',
    ],
    [
      'asks whether the window exists',
      'while win.winfo_exists(): win.getMouse(); win.close()\nprint(win.master.winfo_exists())',
      '<click>0\n',
    ],
    ['waits until it does not', 'win.getMouse()\nwhile win.winfo_exists(): pass', '<click><click>'],
    [
      'reads its options',
      'win.setBackground("red"); print(win["bg"], repr(win.cget("width"))); win["bg"] = "tan"; print(win.cget("background"))',
      "red '200'\ntan\n",
    ],
    [
      'polls mouseX',
      'while win.mouseX is None: pass\nprint(win.mouseX, win.mouseY, win.checkMouse(), win.mouseX)',
      '<click>100 50 Point(100.0, 50.0) None\n',
    ],
    [
      'polls mouseX for a change',
      'while win.mouseX != 100: win.update()\nprint({win.mouseX for _ in range(99)})\nwhile win.mouseX == 100: update()',
      '<click>{100}\n<click>',
    ],
    [
      'polls lastKey',
      'win.getMouse(); win.lastKey = ""\nwhile not win.lastKey: pass',
      '<click><click>',
    ],
    [
      'uses its transform',
      'print(win.trans); win.setCoords(0, 0, 398, 99); t = win.trans; print(t.xscale, t.world(1, 1), t.screen(2, 98))',
      'None\n2.0 (2.0, 98.0) (1, 1)\n',
    ],
    [
      'changes DEFAULT_CONFIG',
      'DEFAULT_CONFIG["outline"] = "red"; p = Point(1, 1); print(p.config["outline"], Line(p, p).config["fill"])',
      'red red\n',
    ],
    [
      'uses colours that Tk knows',
      'c = Circle(Point(1, 1), 1).draw(win)\nfor k in ("", None, "Light Blue", "grey100", "SlateGrey2", "teal", "#FFF", "SystemButtonFace"): c.setFill(k)',
      '',
    ],
    [
      'never draws its mistake',
      't = Text(Point(1, 1), ""); t.setSize(9.5); t.setFill("blurple")',
      '',
    ],
    [
      'catches a bad colour',
      'try: win.setBackground("blurple")\nexcept tk.TclError: print(win["bg"])',
      '#d9d9d9\n',
    ],
    [
      'touches tkinter',
      'win.master.title("X"); win.flush(); time.sleep(1); print(color_rgb(255, 0, 16))',
      '#ff0010\n',
    ],
  ])('a program that %s', async (_, code, transcript) => {
    await expectTranscript(inWindow(code, [CENTRE]), transcript);
  });

  test.each([
    [
      'Point(1, 1).draw(win).draw(win)',
      /^crashed: raised GraphicsError: Object currently drawn \(game.py, line 3\)$/,
    ],
    ['win.close(); Point(1, 1).draw(win)', /^crashed: raised GraphicsError: .*closed window/],
    ['win.close(); win.getMouse()', /^crashed: raised GraphicsError: .*closed window/],
    ['Text(Point(1, 1), "").setSize(37)', /^crashed: raised GraphicsError: .* 37: .* 5 to 36/],
    ['Text(Point(1, 1), "").setStyle("heavy")', /^crashed: raised GraphicsError: .*'heavy'/],
    [
      't = Text(Point(1, 1), ""); t.setSize(60 / 2); t.draw(win)',
      /^crashed: raised TclError.*30.0/,
    ],
    ['Entry(Point(1, 1), 5).draw(win).setSize(9.5)', /^crashed: raised TclError: expected integer/],
    ['p = Point(1, 1); p.setFill("blurple"); p.draw(win)', /^crashed: raised TclError.*"blurple"/],
    ['Point(1, 1).draw(win).setOutline((255, 0, 0))', /^crashed: raised TclError.*"255 0 0"/],
    ['win.plot(1, 1, color_rgb(256, 0, 0))', /^crashed: raised TclError.*"#1000000"/],
    ['win.setBackground("")', /^crashed: raised TclError: unknown color/],
    ['win.config(bg="black2")', /^crashed: raised TclError: unknown color/],
    ['Image(Point(1, 1), 2, 2).setPixel(0, 0, "blurple")', /^crashed: raised TclError/],
    ['Circle(Point(1, 1), 1).draw(win).setWidth(-1)', /^crashed: raised TclError: bad screen/],
    ['GraphWin(300, 300)', /^crashed: raised AssertionError: .*title/],
    ['win.close(); win["bg"]', /^crashed: raised TclError/],
    ['win["cursor"]', /^unrunnable: It reads tkinter's option cursor/],
    ['win.getmouse()', /^crashed: raised AttributeError/],
    ['tk.Button(win)', /^unrunnable: It uses tkinter's Button/],
    ['GraphicsObject([]).draw(win)', /^unrunnable: It draws a new kind of shape/],
    ['win.getKey()', /^unrunnable: It waits for a key when a move is due/],
    ['win.create_line(0, 0, 1, 1)', /^unrunnable: It uses tkinter's create_line/],
    ['Entry(Point(1, 1), 5).draw(win).getText()', /^unrunnable: .*Entry/],
    ['Image(Point(1, 1), "x.gif")', /^unrunnable: .*picture x.gif/],
  ])('%s ends as %s', async (code, end) => {
    expect((await inWindow(code, [CENTRE])).end).toMatch(end);
  });
});
