// Python submissions of the kinds that students hand in. Each has a right tic-tac-toe checker.
// The first file of each is the one that defines it.

const TABLE = '[[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]]';
const LINES = `LINES = ${TABLE}\n`;
const BUILT_LINES = `LINES = [(0,4,8),(2,4,6)]
for i in range(3):
    LINES += [(3*i,3*i+1,3*i+2),(i,i+3,i+6)]
`;
const indent = (code) => code.replace(/^(?=.)/gm, '    ');

export const checker = ({ lines = 'LINES', self = '', onWin = 'pass' } = {}) => `
def check_winner(${self}board):
    f = [x for r in board for x in r]
    for a, b, c in ${lines}:
        if f[a] and f[a] == f[b] == f[c]:
            ${onWin}
            return f[a]
    return 0
`;
const CHECKER = checker();
const RIGHT = LINES + CHECKER;
const method = (onWin) => indent(checker({ lines: 'self.lines', self: 'self, ', onWin }));
const RETRY = 'while True:\n    try: m = int(input())\n    except: print("again")\n';
const PLAY = `def play():\n${indent(RETRY)}`;

/** Makes the checker accept any two marks at the ends of a line. */
export function withBug(files) {
  const plant = (text) => text.replace('f[a] == f[b] == f[c]', 'f[a] == f[c]');
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, plant(text)]));
}

const inOneFile = {
  'a catch-all retry loop': BUILT_LINES + CHECKER + RETRY,
  'a retry loop before the definitions': `${PLAY}play()\n${BUILT_LINES}${CHECKER}`,
  'a retry loop with finally': `${RIGHT}def ask():\n    while True:\n        try: return input()\n        finally: continue\nask()`,
  'an endless loop with no input': `turn = 0\nwhile turn < 9:\n    print(turn)\n${BUILT_LINES}${CHECKER}`,
  'a loop that sleeps': `import time\n${RIGHT}on = True\nwhile on:\n    time.sleep(1)`,
  'an exit before the definitions': `import os\nos._exit(0)\nexit()\n${RIGHT}`,
  'a name that is typed and then printed': `name = input().strip()\n${LINES}${checker({ onWin: 'print(name + " wins", f"{name:>9}")' })}`,
  'a variable that replaces the function': `${RIGHT}check_winner = check_winner([[0] * 3] * 3)`,
  'a main block that must not run': `${RIGHT}if __name__ == '__main__':\n    LINES.clear()`,
  'a constant in the main block': `${LINES}${checker({ lines: 'LINES[:COUNT]' })}if __name__ == '__main__':\n    COUNT = 8\n    input()`,
  'a function inside main': `def main():\n${indent(BUILT_LINES + CHECKER + RETRY)}main()`,
  'a function after input in a try block': `${LINES}try:\n    input()\n${indent(CHECKER)}except ValueError:\n    pass`,
  'input at the end of a constructor': `class Game:\n    def __init__(self):\n        self.lines = ${TABLE}\n        self.name = input()\n${method()}`,
  'input at the start of a constructor': `class Game:\n    def __init__(self):\n        name = input()\n        self.name = name\n        self.lines = ${TABLE}\n${method('print(self.name)')}`,
  'a constructor that takes arguments': `class Game:\n    def __init__(self, root):\n        root.title("Game")\n        self.lines = ${TABLE}\n${method()}`,
  'an object that the student made': `class Game:\n    def __init__(self, lines):\n        self.lines = lines\n${method()}game = Game(${TABLE})`,
  'input in the body of a class': `class Game:\n    name = input()\n    lines = ${TABLE}\n${method('print(self.name)')}`,
  'a class without self': `${LINES}class Rules:${indent(CHECKER)}`,
  'a private method': `class Game:\n    lines = ${TABLE}${method().replace('check_winner', '__checkWinner')}`,
  'a tkinter window': `import tkinter as tk\nclass App(tk.Tk):\n    def __init__(self):\n        tk.Tk.__init__(self)\n        self.label = tk.Label(self)\n        self.mainloop()\n        self.lines = ${TABLE}\n${method('self.label["text"] = "Won"')}App().mainloop()`,
  'everything from turtle': `from turtle import *\nspeed(0)\n${LINES}${checker({ onWin: 'goto(a, c)' })}done()`,
  'a pygame loop': `import pygame, sys\nfrom pygame.locals import *\nscreen = pygame.display.set_mode((9, 9))\n${LINES}${checker({ onWin: 'pygame.draw.line(screen, a, c)' })}game_over = False\nwhile not game_over:\n    for event in pygame.event.get():\n        if event.type == QUIT: sys.exit()`,
  'a missing graphics.py': `from graphics import *\nwin = GraphWin()\n${LINES}${checker({ onWin: 'Line(Point(a, a), Point(c, c)).draw(win)' })}while win.getMouse().getX() < 9: pass`,
  'a missing package for colours': `from no_such_colours import Fore\n${LINES}${checker({ onWin: 'print(Fore.RED + "Won")' })}`,
  'a module that only Windows has': `import msvcrt, subprocess\n${LINES}${checker({ onWin: 'subprocess.list2cmdline([])' })}while msvcrt.getch() != b'q': pass`,
  'a decorator from a missing package': `from no_such_jit import jit\n${LINES}@jit(cache=True)${CHECKER}`,
  'a fallback for a missing package': `try:\n    from no_such_tables import LINES\nexcept ImportError:\n    ${RIGHT}`,
  'type hints that cannot be evaluated': LINES + CHECKER.replace('(board)', '(board: Grid[int])'),
  'lines from a notebook': `!pip install numpy\n%matplotlib inline\nget_ipython().system('ls')\n${RIGHT}`,
  'a constant that is zero': `FIRST = 0\n${LINES}${checker({ lines: 'LINES[FIRST:]' })}${RETRY}`,
  'a table that is built when it is first needed': `table = None\ndef lines():\n    global table\n    if table is None: table = ${TABLE}\n    return table\n${checker({ lines: 'lines()' })}${RETRY}`,
  'an empty table that is filled after input': `LINES = []\ninput()\nLINES += ${TABLE}${CHECKER}`,
  'an empty global with the name of a parameter': `board = []\n${RIGHT}while input(): board.append(0)`,
};

export const STUDENTS = {
  ...Object.fromEntries(
    Object.entries(inOneFile).map(([kind, code]) => [kind, { 'game.py': code }]),
  ),
  'absolute imports in a package': {
    'game/checker.py': `from game.consts import LINES${CHECKER}`,
    'game/consts.py': LINES,
    'game/__init__.py': '',
  },
  'relative imports in a package': {
    'src/game/rules/checker.py': `from ..consts import LINES${CHECKER}`,
    'src/game/rules/__init__.py': 'from .checker import check_winner',
    'src/game/consts.py': LINES,
    'src/game/__init__.py': '',
  },
  'a package without __init__.py': {
    'game/checker.py': `from game import consts${checker({ lines: 'consts.LINES' })}`,
    'game/consts.py': LINES,
  },
  'a package whose folder was lost': {
    'checker.py': `from game.consts import LINES${CHECKER}`,
    'consts.py': LINES,
  },
  'files that a browser has renamed': {
    'game (1).py': `from consts import *${CHECKER}`,
    'Consts (2).py': LINES,
  },
  'one file imported under two names': {
    'game/checker.py': `from .consts import LINES\nimport game.fill${CHECKER}`,
    'game/consts.py': 'LINES = []',
    'game/fill.py': `from game.consts import LINES\nLINES += ${TABLE}`,
  },
  'an imported file that runs a game': {
    'rules.py': `import ui${checker({ lines: 'ui.LINES' })}`,
    'ui.py': `${PLAY}play()\n${BUILT_LINES}`,
  },
  'files that import each other': {
    'rules.py': `from ui import lines\n${LINES}${checker({ lines: 'lines()' })}`,
    'ui.py': 'from rules import LINES\ndef lines(): return LINES',
  },
  'a file named after a library': {
    'game.py': `import statistics\n${LINES}${checker({ onWin: 'statistics.mean([a, c])' })}`,
    'fractions.py': 'print("Last week\'s exercise")',
  },
  'a folder named after a library': {
    'pygame/game.py': `import pygame\n${LINES}${checker({ onWin: 'pygame.display.flip()' })}`,
  },
  "Zelle's graphics.py": {
    'game.py': `from graphics import *\n${LINES}${checker({ onWin: 'GraphWin().getMouse()' })}`,
    'graphics.py': 'class GraphWin:\n    def getMouse(self):\n        while True: pass',
  },
  'its own graphics.py': {
    'game.py': `from graphics import *${CHECKER}`,
    'graphics.py': `import pygame\n${LINES}`,
  },
  'tests beside the work': {
    'game.py': RIGHT,
    'test_game.py': 'import unittest, game\ngame.LINES.clear()\nunittest.main()',
    'draft.py': 'def check_winner(',
  },
  'a data file': {
    'main.py': `import json\nLINES = json.load(open("lines.json"))${CHECKER}`,
    'lines.json': TABLE,
  },
  "a data file with the path of the student's computer": {
    'main.py': `import json\nLINES = json.load(open(r"C:\\Users\\lee\\Lines.json"))${CHECKER}`,
    'lines.json': TABLE,
  },
};

/** Right checkers that rely on something that the grader cannot provide, by that thing's name. */
export const UNDECIDABLE = [
  [
    'self.lines',
    `class Game:\n    def __init__(self):\n        1 / 0\n        self.lines = ${TABLE}\n${method()}`,
  ],
  ['no_such_tables', `from no_such_tables import LINES${CHECKER}`],
  ['LINES', `import json\nLINES = json.load(open("lost.json"))${CHECKER}`],
  ['count', `count = int(input())\nLINES = ${TABLE}[:count]${CHECKER}`],
  ['LINES', `n = int(input())\nLINES = []\nfor i in range(n): LINES.append(${TABLE}[i])${CHECKER}`],
  [
    'count',
    `count = 0\n${LINES}${checker({ lines: 'LINES[:count]' })}def main():\n    global count\n    count = int(input())\nmain()`,
  ],
  [
    'LINES',
    `LINES = []\n${CHECKER}def set_up():\n    LINES.extend(${TABLE})\nif __name__ == '__main__':\n    set_up()`,
  ],
  [
    'LINES',
    `n = int(input())\nLINES = [(0, 4, 8)]\nfor i in range(n): LINES.append(${TABLE}[i])${CHECKER}`,
  ],
  ['LINES', `${CHECKER}if __name__ == '__main__':\n    ${LINES}`],
];
