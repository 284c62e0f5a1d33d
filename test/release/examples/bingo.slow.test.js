import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { anyRow } from 'gridrules';
import { bingo75, dealCards, hallPattern, hallPatternNames } from 'gridrules/bingo';
import { cardsToHtml } from 'gridrules/render';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fitFault } from '../../../examples/pages/shared/bingo-checks.js';
import { readWordList } from '../../../examples/pages/words/bingo-word-list.js';

const run = (input, ...args) =>
  spawnSync(process.execPath, ['examples/bingo.js', ...args], { input, encoding: 'utf8' });

function newSheetPath() {
  const folder = mkdtempSync(join(tmpdir(), 'gridrules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'cards.html');
}

describe('bingo.js', () => {
  const options =
    '--heading CAT --range 4 --free none --seed 1 --strategy row --strategy corners'.split(' ');

  test('plays the same game on Enter as with --auto, and marks the winner', () => {
    const [auto, manual] = [run('', ...options, '--auto'), run('\n'.repeat(12), ...options)];
    const ending = ({ stdout }) => stdout.slice(stdout.lastIndexOf('Call '));
    expect(ending(auto)).toMatch(
      /BINGO! It wins with (any row|four corners).*\[C\].*\[A\].*\[T\].*\[ ?\d+\]/s,
    );
    expect([ending(manual), manual.status, auto.stdout.includes('FREE')]).toEqual([
      ending(auto),
      0,
      false,
    ]);
    expect(run('\n', ...options).stdout.match(/Call \d/g)).toEqual(['Call 1']);
  });

  test('--help explains each strategy', () => {
    const { stdout } = run('', '--help');
    for (const { description } of [anyRow(), hallPattern('crazy-t')])
      expect(stdout).toContain(description);
  });

  test.each([
    ['--range 2', '--range 2 is too few numbers to fill a column. Use 5 or more.'],
    ['--range 99999999999999999999', 'Use a shorter --heading or a smaller --range.'],
    ['--cards x', '--cards must be a number from 1 up, not "x".'],
    ['--heading A --range 2', '3 different cards are too many to deal.'],
    ['--heading=', 'The heading needs one letter for each column, with no spaces.'],
    ['--heading A\tB', 'The heading needs one letter for each column, with no spaces.'],
    ['--strategy toString', 'There is no strategy "toString".'],
    ['--heading MATH --strategy letter-x', 'does not fit a 4×4 card. Use a heading of 5 letters'],
    ['--strategy cover-all --hard-way', 'the hard way does not count those.'],
    ['--strategy row --strategy diagonal --hard-way', 'Nobody could win "diagonal"'],
    ['--heading AB --free 0,0 --strategy corners --hard-way', 'Nobody could win'],
    ['--heading A --free 0,0', '--free must leave at least one square for a number.'],
    ['--free 9', '--free takes cells such as 2,2, not "9".'],
    ['--free 5,0', '--free 5,0 is off the card, whose rows and columns go from 0 to 4.'],
    ['--colour red', '--colour'],
  ])('refuses %s, and writes no sheet', (args, reason) => {
    const sheet = newSheetPath();
    const { status, stdout, stderr } = run('', ...args.split(' '), '--sheet', sheet);
    expect([status, stderr, existsSync(sheet)]).toEqual([1, '', false]);
    expect(stdout).toMatch(/^Error: /);
    expect(stdout).toContain(reason);
  });

  test.each(['.pdf', '.txt', ''])('refuses to write a web page as "cards%s"', (extension) => {
    const sheet = newSheetPath().replace(/\.html$/, extension);
    const { status, stdout } = run('', '--sheet', sheet);
    expect([status, existsSync(sheet)]).toEqual([1, false]);
    expect(stdout).toContain('--sheet writes a web page, so give it a name such as cards.html');
  });

  test('obeys each --free, and says when the input ends before a win', () => {
    const { stdout } = run('', '--cards', '1', '--free', '0,0', '--free', ' 1,1  2,3');
    expect(stdout.match(/FREE/g)).toHaveLength(3);
    expect(stdout).toContain('The input ended before any card won.');
  });

  test('says when the free squares alone would win', () => {
    expect(run('', '--heading', 'AB', '--free', '0,0 0,1').stdout).toBe(
      'Error: The free squares alone would win, before any ball is called.\n',
    );
  });

  test('writes the sheet of the seed, or says that it cannot', () => {
    const sheet = newSheetPath();
    run('', '--seed', 'class 4b', '--sheet', sheet);
    const cards = dealCards(bingo75(), 3, { seed: 'class 4b' });
    expect(readFileSync(sheet, 'utf8')).toBe(cardsToHtml(cards));
    expect(run('', '--sheet', join(sheet, 'inside.html')).stdout).toMatch(/^Error: Cannot write/);
  });

  test.skipIf(process.platform === 'win32').each(['class 4b', `it's "$HOME" \\ *`, '-1'])(
    'the command that comes with a sheet plays its game, with the seed %s',
    (seed) => {
      const args = [`--seed=${seed}`, '--heading', '<&>', '--free', '0,0 1,2', '--cards', '2'];
      args.push('--strategy', 'row', '--strategy', 'column', '--hard-way', '--auto');
      const command = run('', ...args, '--sheet', newSheetPath()).stdout.split('\n')[1];
      const { status, stdout } = run('', ...args);
      expect([status, execSync(command, { encoding: 'utf8' })]).toEqual([0, stdout]);
    },
  );
});

test('a heading of 5 letters, which the refusals advise, fits every hall pattern', () => {
  expect(hallPatternNames.filter((name) => fitFault(5, hallPattern(name)))).toEqual([]);
});

test.each([
  ['lines', ' ant \r\n\r\nbig\u00a0 bee\rcat\n', ['ant', 'big bee', 'cat']],
  ['commas', '\nant, bee,cat,\n\n', ['ant', 'bee', 'cat']],
  ['commas in several lines', 'a, b, c\nd, e', ['a, b, c', 'd, e']],
  ['a comma in a number', 'ant, 1,000 miles, 7', ['ant', '1,000 miles', '7']],
  ['commas between numbers', '1,2,300', ['1', '2', '300']],
  ['Chinese commas', '猫，狗、鱼', ['猫', '狗', '鱼']],
  ['phrases', 'Well, actually\nOn mute\n1,000', ['Well, actually', 'On mute', '1,000']],
  ['a comma on every line', '1,000\n2,5', ['1,000', '2,5']],
  ['a block of cells', 'ant\tbee, wasp\n\tcat\t\n', ['ant', 'bee, wasp', 'cat']],
  ['quoted cells', '"two\nlines"\t"say ""hi"" now"\nant', ['two lines', 'say "hi" now', 'ant']],
  ['CSV', 'ant,"bee, wasp", "cat"', ['ant', 'bee, wasp', 'cat']],
  ['quotes in a phrase', '"Synergy" again\n6" nail', ['"Synergy" again', '6" nail']],
  ['bullets', '•\tant\n- bee\n10.\tcat\n2) dog', ['ant', 'bee', 'cat', 'dog']],
  ['numbering', 'Pets\n9. ant\n10. 3. Mai\n11. cat', ['Pets', 'ant', '3. Mai', 'cat']],
  ['a date', 'Ostern\n3. Oktober', ['Ostern', '3. Oktober']],
  ['only dates', '1. Mai\n3. Oktober', ['1. Mai', '3. Oktober']],
  ['the days of a month', '1. Mai\n2. Mai\n3. Mai', ['1. Mai', '2. Mai', '3. Mai']],
  ['an invisible line', 'ant, bee\n\u200b', ['ant', 'bee']],
  ['numbers', '3.14\n-5\n7', ['3.14', '-5', '7']],
  ['nothing', ' \n,', []],
])('a pasted list is read: %s', (_, text, words) => {
  expect(readWordList(text)).toEqual({ words, repeats: [] });
});

test('a repeat counts once, whatever its capitals or the coding of its accents', () => {
  expect(readWordList('Café, ant, cafe\u0301, ANT, ant')).toEqual({
    words: ['Café', 'ant'],
    repeats: ['Café', 'ant'],
  });
});
