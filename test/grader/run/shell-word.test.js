import { expect, test } from 'vitest';
import { shellWord } from '../../../src/grader/run/files.js';

test.each([
  ['class/a.py', 'class/a.py'],
  ['-a.py', './-a.py'],
  ['my class/a.py', "'my class/a.py'"],
  ["it's $HOME\\", "'it'\\''s $HOME\\'"],
])('on Linux, %s is written as %s', (path, word) => {
  expect(shellWord(path, 'linux')).toBe(word);
});

test.each([
  ['C:\\class\\a.py', 'C:/class/a.py'],
  ['-a.py', './-a.py'],
  ['my class\\a.py', '"my class/a.py"'],
  ['my class\\', '"my class/"'],
  ["it's (1) & more;.py", '"it\'s (1) & more;.py"'],
  ['@a.py', '"@a.py"'],
  ['a,b=c^.py', '"a,b=c^.py"'],
  ['$(date)`n“a”„.py', '"`$(date)``n`“a`”`„.py"'],
])('on Windows, %s is written as %s', (path, word) => {
  expect(shellWord(path, 'win32')).toBe(word);
});
