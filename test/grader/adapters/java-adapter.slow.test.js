// What the Java adapter reports, request by request. Each student costs two JVMs, so most of them
// show several things at once.
import { describe, expect } from 'vitest';
import { CompileError, UnrunnableError } from '../../../src/grader/run/errors.js';
import { needing } from '../../support/cli.js';
import { adapterFor, callable } from './java-adapter.js';
import { checker, STUDENTS, TOUCHING_STAND_INS, UNDECIDABLE, withBug } from './java-students.js';

const test = needing('javac');
const failure = (kind, words, step = 0) => ({
  error: { kind, text: expect.stringMatching(words), step },
});
const values = (...list) => list.map((value) => ({ value }));
const answersOf = ({ outcomes }) => outcomes.map((each) => ({ ...each, printed: undefined }));

async function expectRefusal(run, type, words) {
  const error = await run.catch((thrown) => thrown);
  expect([error.constructor, error.message]).toEqual([type, expect.stringMatching(words)]);
}

describe('loading', () => {
  const run = adapterFor([callable('checkWinner', ['board'])]);
  // prettier-ignore
  const boards = [[[1, 2, 0], [1, 2, 0], [1, 0, 0]], [[1, 2, 1], [1, 0, 0], [0, 0, 0]]];
  const requests = boards.map((board) => [[0, board]]);

  for (const [kind, files] of Object.entries(STUDENTS)) {
    test(`copes with ${kind}`, async () => {
      const standIn = TOUCHING_STAND_INS.includes(kind) ? expect.any(String) : undefined;
      const answers = (...list) => list.map((value) => ({ value, standIn }));
      expect(answersOf(await run(files, requests))).toEqual(answers(1, 0));
      expect(answersOf(await run(withBug(files), requests))).toEqual(answers(1, 1));
    });
  }

  for (const [kind, source] of Object.entries(UNDECIDABLE)) {
    test(`doubts an answer that rests on ${kind}`, async () => {
      const { outcomes } = await run(source, requests);
      expect(outcomes[0].standIn).toEqual(expect.any(String));
    });
  }

  test('a call that needs a value from a missing library says so', async () => {
    const source = `class T { static int checkWinner(int[][] b) {
      java.util.List<Integer> picks = new java.util.ArrayList<>();
      picks.add(StdRandom.uniform(3));
      return picks.size();
    } }`;
    const { outcomes, notes } = await run(source, requests);
    expect(outcomes[0]).toEqual(failure('environment', /needs StdRandom.* on line 3/));
    expect(notes).toEqual([expect.stringContaining('StdRandom')]);
  });

  test('after a hang, initialisers that call methods are left out', async () => {
    const source = checker(
      'static { new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }',
    );
    const replies = await run(source, requests, { GRIDRULES_DEFINITIONS_ONLY: '1' });
    expect(replies.outcomes).toEqual(values(1, 0));
  });

  test('mistakes are compile errors, even beside a missing library', async () => {
    await expectRefusal(
      run(checker('\nScanner in;')),
      CompileError,
      /Game.java:2: .*\n +Scanner in;/,
    );
    const mixed = checker('void draw() { StdDraw.show(); int n = "3"; }');
    await expectRefusal(run(mixed), CompileError, /incompatible types/);
  });

  test('with nothing to call, it says what was expected and what there is', async () => {
    const words = /no method checkWinner\(board\).*class Game, whoWon/;
    await expectRefusal(run('class Game { void whoWon() {} }'), UnrunnableError, words);
  });
});

describe('calls', () => {
  const board = { kind: 'method', className: 'Board' };
  const callables = [
    ...[
      'chars',
      'boxed',
      'flags',
      'marks',
      'move',
      'scored',
      'overloaded',
      'give',
      'misbehave',
      'global',
    ].map((name) => callable(name, ['value'])),
    callable('drop', ['board'], { inspect: true }),
    callable('absent'),
    callable('pair', ['row', 'col']),
    callable('deal'),
    callable('Board', ['size'], { kind: 'constructor' }),
    callable('add_move', ['col'], board),
    callable('count', [], board),
  ];
  const run = adapterFor(callables);
  const step = (name, ...args) => [callables.findIndex((each) => each.name === name), ...args];
  const calls = (name, ...args) => args.map((arg) => [step(name, arg)]);

  test('arguments take the declared types, and results become data', async () => {
    const source = `import java.util.*;
      public class Game {
        enum Mark { EMPTY, X, O }
        static class Move { final int col, row; Move(int c, int r) { col = c; row = r; } }
        static int[][] shared = {{7}};
        static char chars(char[][] b) { return b[0][1]; }
        Object boxed(List<ArrayList<Long>> b) { return b.get(0).get(0) + 1; }
        static boolean flags(boolean[] b) { return b[0]; }
        static Mark[] marks(Mark[] b) { return new Mark[] {b[1], b[0]}; }
        static Move move(Move m) { return m; }
        static class Scored { int r, c, score; Scored(int a, int b) { r = a; c = b; } }
        static int scored(Scored m) { return m.c; }
        static String overloaded(char[] b) { return "chars"; }
        static String overloaded(String[] b) { return b[0] == "X" ? "strings" : "copies"; }
        static String overloaded(int[] b) { return "ints"; }
        static String over_loaded(int[] b) { return "misspelt"; }
        static int global(int[][] b) { return shared[0][0]; }
        static int pair(int cell) { return cell; }
        static int[][] drop(int[][] b) { b[0][0] = 1; return new int[][] {b[0], b[0]}; }
        static Object give(int which) {
          List<Object> loop = new ArrayList<>();
          loop.add(loop);
          return new Object[] {
            Set.of(3, 1, 2), Optional.of("\\u00e9\\n"), new java.awt.Point(1, 2), new Object(), loop,
            java.util.stream.Stream.generate(() -> 1), Double.NaN, new int[200][200]
          }[which];
        }
      }`;
    const { outcomes, ready } = await run(source, [
      ...calls('chars', [['X', 'O']], [['X', null]], [[1, 2]]),
      ...calls('boxed', [[4]]),
      ...calls('flags', [true]),
      ...calls('marks', ['x', ' ']),
      ...calls('move', [1, 2]),
      ...calls('scored', [1, 2]),
      ...calls('overloaded', ['X'], [1]),
      ...calls('drop', [[0]]),
      [step('absent')],
      [step('pair', 1, 2)],
      ...calls('give', 0, 1, 2, 3, 4, 5, 6, 7),
    ]);
    expect(outcomes).toEqual([
      ...values('O', null),
      failure('signature', /chars\(char\[\]\[\]\)/),
      ...values(5, true, [' ', 'x'], { row: 1, col: 2 }, 2, 'strings', 'ints'),
      { value: [[1], [1]], argsAfter: [[[1]]], sharesRows: true },
      failure('missing', /absent/),
      failure('signature', /pair\(int\).*\(row, col\)/),
      ...values([1, 2, 3], 'é\n', { x: 1, y: 2 }),
      ...Array(4).fill({ described: expect.not.stringContaining('@') }),
      { value: Array(200).fill(Array(200).fill(0)) },
    ]);
    expect(ready.slice(0, 2)).toEqual([
      { spelling: 'Game.chars', parameterTypes: ['char[][]'], returnType: 'char' },
      {
        spelling: 'new Game().boxed',
        parameterTypes: ['List<ArrayList<Long>>'],
        returnType: 'Object',
      },
    ]);
    expect(ready.flatMap((facts) => facts.readsGlobal ?? [])).toEqual(['shared']);
  });

  test('mishaps have their own kinds, and objects are made afresh', async () => {
    const source = `import static java.lang.System.*;
      class Board {
        int count;
        String name;
        int[] heights;
        Board(int size) { if (size < 0) throw new IllegalArgumentException();
          name = new java.util.Scanner(in).next();
          heights = new int[size];
        }
        int addMove(int col) { count++; out.println(col); return ++heights[col]; }
        static int misbehave(int how) throws Exception {
          while (how == 0) try { return in.read(); } catch (Throwable e) { out.println("Again"); }
          if (how == 1) exit(0);
          if (how == 2) Runtime.getRuntime().halt(0);
          if (how == 3) return misbehave(how);
          if (how == 4) new java.io.FileReader("absent.txt");
          java.util.concurrent.TimeUnit.DAYS.sleep(1);
          Thread.sleep(Long.MAX_VALUE);
          out.printf("@gridrules %d%n", how);
          return how;
        }
      }`;
    const { outcomes } = await run(source, [
      ...calls('misbehave', 0, 1, 2, 3, 4, 5),
      [step('Board', 2), step('add_move', 1), step('add_move', 1)],
      [step('Board', 2), step('add_move', 1), step('count')],
      [step('Board', 2), step('add_move', 2), step('count')],
      [step('Board', -1), step('count')],
    ]);
    expect(outcomes).toMatchObject([
      failure('input', /line 12/),
      failure('exit', /System.exit/),
      failure('exit', /line 14/),
      failure('thrown', /StackOverflowError/),
      failure('environment', /absent.txt/),
      { value: 5, printed: true },
      { value: 2, printed: true },
      { value: 1 },
      failure('index', /ArrayIndexOutOfBoundsException on line 10/, 1),
      failure('thrown', /IllegalArgumentException on line 6/),
    ]);
    expect(outcomes[7]).toEqual({ value: 1, standIn: 'the input that is read on line 7' });
  });

  test('random numbers differ between requests, and not between runs', async () => {
    const source = `import java.util.*;
      import java.util.concurrent.ThreadLocalRandom;
      class Game {
        static final Random KEPT = new Random();
        static Object deal() {
          List<Integer> balls = new ArrayList<>();
          for (int i = 0; i < 30; i++) balls.add(i);
          Collections.shuffle(balls);
          ThreadLocalRandom local = ThreadLocalRandom.current();
          return List.of(
              balls, KEPT.nextLong(), Math.random(), local.nextDouble(1, 2),
              new Random(System.currentTimeMillis()).nextLong(), new java.security.SecureRandom().nextLong(),
              new Random(42).nextInt());
        }
      }`;
    const requests = Array(300).fill([step('deal')]);
    const { outcomes } = await run(source, requests);
    const variety = (i) => new Set(outcomes.map(({ value }) => String(value[i]))).size;
    expect([0, 1, 2, 3, 4, 5, 6].map(variety)).toEqual([300, 300, 300, 300, 300, 300, 1]);
    expect(outcomes[0].value[6]).toBe(-1170105035);
    expect((await run(source, requests)).outcomes).toEqual(outcomes);
  });
});

describe('glue', () => {
  const names = ['corners', 'diagonal', 'heading', 'refuse', 'slip'];
  const callables = names.map((name) => callable(name, ['cell']));
  const glue = `class Glue {
    static boolean wins(Strategy strategy, int cell) { return strategy.wins(new Card(cell)); }
    static boolean corners(int cell) { return wins(new Corners(), cell); }
    static boolean diagonal(int cell) { return wins(new Diagonal(), cell); }
    static int heading(int cell) { return new Card(cell).heading().length(); }
    static int refuse(int cell) { throw new IllegalArgumentException("illegal move"); }
    static int slip(int cell) { return (new int[0])[cell]; }
  }`;
  const run = adapterFor(callables, { glue });
  const requests = [[[0, 0]], [[0, 9]], [[1, 0]], [[2, 0]], [[3, 0]]];
  const project = {
    'Main.java': 'import javafx.application.*; public class Main { unfinished',
    'model/Card.java': `package bingo.model;
      public class Card { public int cell; Card(int c) { cell = c; } String heading() { return null; } }`,
    'Strategy.java': `package bingo.rules; import bingo.model.Card;
      interface Strategy { boolean wins(Card card); }`,
    'Corners.java': `package bingo.rules; import bingo.model.*;
      class Corners implements Strategy {
        public boolean wins(Card card) { return new boolean[] {true}[card.cell]; }
      }`,
  };

  test('reaches classes in any package, and lays each failure at the right door', async () => {
    const { outcomes, fault } = await run(project, [...requests, [[4, 0]]]);
    expect(outcomes).toEqual([
      { value: true },
      failure('index', /line 3 of Corners.java/),
      failure('missing', /no class Diagonal/),
      failure('type', /NullPointerException/),
      failure('thrown', /illegal move/),
    ]);
    expect(fault).toMatch(/line 7.*ArrayIndexOutOfBounds/);
  });

  test('a class that is declared otherwise spoils only the calls that need it', async () => {
    const card = project['model/Card.java'].replace('heading()', 'heading(int col)');
    const strategy = project['Strategy.java'].replace('card);', 'card) throws Exception;');
    const files = { ...project, 'model/Card.java': card, 'Strategy.java': strategy };
    const { outcomes } = await run(files, requests);
    expect([outcomes[0], outcomes[3]]).toEqual([{ value: true }, failure('signature', /heading/)]);
  });

  test('a class or a method under another name is a mismatch, not a zero', async () => {
    const renamed = (from, to) =>
      Object.fromEntries(
        Object.entries(project).map(([name, text]) => [name, text.replaceAll(from, to)]),
      );
    const { outcomes } = await run(renamed('heading', 'title'), requests);
    expect(outcomes[3]).toEqual(failure('signature', /heading/));
    const withoutCard = await run(renamed('Card', 'Ticket'), requests);
    expect(withoutCard.outcomes[0]).toEqual(failure('signature', /no class Card/));
  });

  test('an interface that was not handed in is no reason for a zero', async () => {
    const { outcomes } = await run({ ...project, 'Strategy.java': '' }, requests);
    expect(outcomes[0]).toEqual(failure('environment', /no class Strategy/));
  });

  test('a submission with none of the classes cannot be run', async () => {
    await expectRefusal(run('class Other {}'), UnrunnableError, /no class/);
  });

  test("glue that does not compile is the grader's fault", async () => {
    const broken = adapterFor(callables, { glue: glue.replace('[cell]', '[cel]') });
    await expectRefusal(broken(project), Error, /glue does not compile:\nGlue.java:7/);
  });
});
