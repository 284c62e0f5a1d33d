import { describe, expect } from 'vitest';
import { needing } from '../../support/cli.js';
import { setUpJavaLauncher } from '../../../src/grader/run/languages/java.js';
import { preparerFor } from './console-launcher.js';

const test = needing('javac');

let preparer;
async function prepare(files) {
  preparer ??= await preparerFor(setUpJavaLauncher, 'Game.java');
  return preparer(files);
}

const program = (body) => `import java.io.*; import java.util.*;
  public class Game { public static void main(String[] args) throws Exception { ${body} } }`;

/** Compiling is slow, so one program holds all of these, and its first input picks one. */
const PARTS = {
  scanners: 'for (;;) System.out.println(new Scanner(System.in).nextLine());',
  readers:
    'for (;;) System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());',
  bytes: 'for (;;) System.out.write(System.in.read());',
  console:
    'Console console = System.console(); for (;;) console.printf("%s%n", console.readLine());',
  tokens: `Scanner in = new Scanner(System.in);
    System.out.print(in.nextInt() + in.nextInt() + "[" + in.nextLine() + "]"); System.out.print(in.nextInt());`,
  closed: 'new Scanner(System.in).close(); new Scanner(System.in).nextLine();',
  streams: 'System.out.print("é"); System.err.print("│"); System.out.print(1); System.exit(3);',
  closedOutput: 'System.out.close(); System.out.print("lost"); throw new Error("no");',
  thread: 'new Thread(() -> System.out.print(new Scanner(System.in).next().charAt(1))).start();',
  chance: 'System.out.print(Math.random() + " " + new Random().nextLong());',
  pauses: `Thread.sleep(1000000); new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
    Runtime.getRuntime().exec("cls"); System.out.print("done");`,
  window: 'javax.swing.JOptionPane.showInputDialog("Move?");',
};

let playParts;
async function run(part, inputs = [], seed = 1) {
  const branches = Object.entries(PARTS).map(
    ([name, code]) => `if (part.equals("${name}")) { ${code} }`,
  );
  const choose = 'String part = new Scanner(System.in).nextLine();';
  playParts ??= await prepare(program([choose, ...branches].join('\n')));
  return (await playParts([part, ...inputs], seed)).replace('<waits>', '');
}

describe('running', () => {
  for (const part of ['scanners', 'readers', 'bytes', 'console']) {
    test(`${part}: it waits once for each line`, async () => {
      expect(await run(part, ['é 1', '', 'b'])).toBe('<waits>é 1\n<waits>\n<waits>b\n<waits>');
    });
  }

  test('it does not wait while part of a line is left', async () => {
    expect(await run('tokens', ['1 2', '', '4'])).toBe('<waits>3[]<waits><waits>4');
  });

  test('closed input stays closed', async () => {
    expect(await run('closed')).toBe(
      '<crashed: threw NoSuchElementException: No line found (Game.java, line 9)>',
    );
  });

  test('both streams are joined in order, and System.exit is an ordinary end', async () => {
    expect(await run('streams')).toBe('é│1');
  });

  test('closing the output loses no event', async () => {
    expect(await run('closedOutput')).toMatch(/^<crashed: threw Error: no /);
  });

  test('another thread may outlive main, read and crash', async () => {
    expect(await run('thread', ['ab'])).toBe('<waits>b');
    expect(await run('thread', ['a'])).toMatch(/^<waits><crashed: threw StringIndexOutOf/);
  });

  test('random numbers depend only on the seed', async () => {
    expect(await run('chance', [], 1)).toBe(await run('chance', [], 1));
    expect(await run('chance', [], 1)).not.toBe(await run('chance', [], 2));
  });

  test('sleeping and clearing the screen are skipped', async () => {
    expect(await run('pauses')).toBe('done');
  });

  test('opening a window is not a crash', async () => {
    expect(await run('window')).toMatch(/^<unrunnable: It opens a window/);
  });
});

describe('compiling', () => {
  test('names, folders, encodings and unrelated files do not matter', async () => {
    const board = (mark) => `package game; class Board { static String mark = "${mark}"; }`;
    const play = await prepare({
      'student_1_2_Game-1.java': `package game; ${program('System.out.print(Board.mark);')}`,
      'old/Board.java': board('old'),
      'Board.java': Buffer.from(board('é'), 'latin1'),
      'Draft.java': 'class Draft {',
      'GameTest.java': 'import org.junit.Test; class GameTest {}',
    });
    expect(await play()).toBe('é');
  });

  test('main may be in a nested class, and need not be static', async () => {
    const play = await prepare(
      'class A { static class B { void main() { System.out.print(1); } } }',
    );
    expect(await play()).toBe('1');
  });

  const refusals = [
    [
      program('int n = "3";'),
      'CompileError',
      /^It does not compile.*\nGame.java:2: error: incompatible/,
    ],
    [program('Board b = new Board();'), 'CompileError', /^.*\n.*class Board.*\n.*$/],
    ['class Game {}', 'UnrunnableError', /^There is no main method in Game.java/],
    [`import absent.fx.Stage; ${program('')}`, 'UnrunnableError', /^It needs absent.fx.Stage/],
    [program('new javax.swing.JFrame();'), 'UnrunnableError', /^It opens a window/],
  ];
  for (const [source, type, words] of refusals) {
    test(`${type}: ${words.source}`, async () => {
      const error = await prepare(source).catch((thrown) => thrown);
      expect(error.message).toMatch(words);
      expect(error.constructor.name).toBe(type);
    });
  }

  test('newer Java either runs, or is said to need a later version', async () => {
    const sources = [
      'void main() { IO.println(1); }',
      program('System.out.println(List.of(1).getFirst());'),
      program('System.out.println(switch (1) { default -> 1; });'),
    ];
    for (const source of sources) {
      const result = await prepare(source).then(
        (play) => play(),
        (error) => error.message,
      );
      expect(result).toMatch(/^1\n$|^It needs a later version than the grader's Java/);
    }
  });
});
