import { expect, test } from 'vitest';
import { readNotebook } from '../../../src/grader/class/downloads/notebook.js';
import { notebookOf } from './archives.js';

const read = (text, encoding) => readNotebook(Buffer.from(text, encoding));

test.each([
  ['%matplotlib inline\nx = 1', 'pass\nx = 1'],
  ["!echo it's ( \\\n  fine\nx = 1", 'pass\nx = 1'],
  ['if x:\n    !ls\n    %time f()', 'if x:\n    pass\n    f()'],
  ['%time x = f(\n  1)\ny = %time g()\n%prun h()', 'x = f(\n  1)\ny = g()\nh()'],
  ['%time\n%timeit x = 1\n%time !ls', 'pass\npass\npass'],
  ['files = !ls\nlen?\n?len\npip install numpy', 'pass\npass\npass\npass'],
  ['%%time\nx = 1', '\nx = 1'],
  ['%%bash\nls -l', ''],
  ['  x = 1\n  if x:\n    y = 2', 'x = 1\nif x:\n  y = 2'],
  ['x = 1 # (\r\n!ls', 'x = 1 # (\npass'],
])('the cell %j becomes plain Python', (cell, code) => {
  expect(read(notebookOf(cell)).code).toBe(`${code}\n`);
});

test.each([
  'x = (a\n  % 2\n  != 0)',
  'x = a \\\n  % 2',
  's = """\n!wins\n%d\n"""',
  "s = '(' # who?\nx %= 2\nx != 3\ny = x % 2",
])('the cell %j is left as it is', (cell) => {
  expect(read(notebookOf(cell)).code).toBe(`${cell}\n`);
});

test('only code cells count, and one with a saved syntax error is marked for the adapter', () => {
  const broken = { cell_type: 'code', source: 'def (', outputs: [{ ename: 'SyntaxError' }] };
  const text = notebookOf('a', { cell_type: 'markdown', source: 'Hi!' }, broken, 'b');
  expect(read(`\ufeff${text}`, 'utf16le').code).toMatch(
    /^a\n\n# gridrules: skip.*\ndef \(\n# gridrules: end.*\n\nb\n$/,
  );
});

test('%%writefile makes a file', () => {
  const { written } = read(notebookOf('%%writefile g.py\na', '%%writefile -a g.py\nb'));
  expect([...written]).toEqual([['g.py', 'a\nb\n']]);
});

test('another language is read', () => {
  const notebook = {
    metadata: { language_info: { file_extension: '.js' } },
    cells: [{ cell_type: 'code', source: ['!ok && stop()'] }],
  };
  expect(read(JSON.stringify(notebook))).toMatchObject({ ending: '.js', code: '!ok && stop()\n' });
});
