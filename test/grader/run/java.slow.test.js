// A class of Java students, graded by the built command.
import { expect } from 'vitest';
import { cli, needing, write } from '../../support/cli.js';
import { checker, UNDECIDABLE, withBug } from '../adapters/java-students.js';

const ASSIGNMENT = {
  format: 'gridrules/assignment',
  version: 1,
  games: [{ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }],
};

const CLASS = {
  eclipse: {
    'src/ttt/T.java': `package ttt;\n${checker()}`,
    'src/module-info.java': 'module ttt {}',
  },
  'input-in-static': {
    'T.java': checker('static int n = new java.util.Scanner(System.in).nextInt();'),
  },
  interface: {
    'T.java': checker('', 'public class T implements Rules').replace('public static', 'public'),
    'Rules.java': 'public interface Rules { int checkWinner(int[][] b); }',
  },
  'junit-beside': {
    'T.java': checker(),
    'TestT.java': 'import org.junit.Test;\npublic class TestT { @Test public void a() {} }',
  },
  'two-mains': {
    'a/Main.java': `package a;\n${checker('', 'public class Main')}`,
    'b/Main.java': 'package b;\npublic class Main {}',
  },
};

function handIn(student, files) {
  for (const [name, text] of Object.entries(files)) write(`class/${student}/${name}`, text);
}

needing('javac')('right checkers get 100, bugs are caught, and a doubt is not a score', () => {
  for (const [student, files] of Object.entries(CLASS)) {
    handIn(`${student}-right`, files);
    handIn(`${student}-wrong`, withBug(files));
  }
  handIn('doubtful', { 'T.java': UNDECIDABLE['a size that is typed in'] });
  const { stdout } = cli(['grade', write('assignment.json', ASSIGNMENT), 'class']);
  for (const student of Object.keys(CLASS)) {
    expect(stdout).toContain(`${student}-right: 100 / 100`);
    expect(stdout).toMatch(new RegExp(`${student}-wrong: \\d\\d?(\\.\\d+)? / 100`));
  }
  expect(stdout).toContain('doubtful: It could not be run.');
});
