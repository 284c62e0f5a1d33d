import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** In the source, a limit is a constant whose comment begins with "Limit:". */
const LIMIT = /\/\*\*[\s*]+Limit:[^]*?\*\/\n(?:export )?const (\w+) = ([\d_]+);/g;

test('the manual states every limit', () => {
  const page = readFileSync('docs/reference.md', 'utf8');
  const section = page.split(/^#+ /m).find((text) => text.startsWith('Limits\n'));
  const tableLines = section.split('\n').filter((line) => line.startsWith('|'));
  // The first two lines of a table are its headings and the dashes below them.
  const documented = tableLines.slice(2).map((row) => {
    const [, , limit, constant] = row.split('|').map((cell) => cell.trim());
    return `${constant} is ${limit}`;
  });
  const actual = readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...readFileSync(`src/${name}`, 'utf8').matchAll(LIMIT)])
    .map(([, name, digits]) => [name, Number(digits.replaceAll('_', ''))])
    .map(([name, limit]) => `\`${name}\` is ${limit.toLocaleString('en')}`);
  expect(documented.sort()).toEqual(actual.sort());
});
