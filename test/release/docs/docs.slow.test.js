// Runs every code block of the README and the manual against the build. A page's js and ts blocks
// run in order as one program, and its sh blocks as one script. `expression; // => value` is
// checked, a `text` block must be in what they print, and ts blocks must compile with `strict`.
// The recipes in apps.md run in test/release/peers. The glue blocks of the instructor's guide run in
// guide.slow.test.js, and those for other test runners in own-tests.slow.test.js.
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { loadGame } from 'gridrules';
import { loadBingoGame, loadMarkedCard } from 'gridrules/bingo';
import { loadMatch } from 'gridrules/match';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readAssignment } from '../../../src/grader/assignment/read.js';
import { CLI, folder, needing, write } from '../../support/cli.js';
import { blocksOf, isGlueBlock, isOwnTestBlock } from '../../support/blocks.js';
import { brokenLinks } from '../../support/links.js';
import { isProgram, toJavaScript, typeErrors } from './typescript.js';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md') && name !== 'gallery.md')
    .map((name) => `docs/${name}`),
];
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const LOADERS = {
  'gridrules/game': loadGame,
  'gridrules/match': loadMatch,
  'gridrules/bingo': loadBingoGame,
  'gridrules/marked-card': loadMarkedCard,
  // guide.slow.test.js grades a solution with each assignment, including those for whole programs.
  'gridrules/assignment': readAssignment,
};

function runPage(blocks) {
  // Inside the checkout, "gridrules" is the build.
  mkdirSync('.cache', { recursive: true });
  const cwd = mkdtempSync('.cache/docs-');
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(resolve('examples'), join(cwd, 'examples'), 'junction');
  const codeOf = (chosen) => chosen.map(({ code }) => code).join('\n');
  const program = codeOf(blocks.filter(isProgram));
  const commands = codeOf(blocks.filter(({ language }) => language === 'sh'));

  const checked = program.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
  writeFileSync(
    join(cwd, 'page.js'),
    toJavaScript(`import assert from 'node:assert/strict';\n${checked}`),
  );
  let output = execFileSync(process.execPath, ['page.js'], { cwd, encoding: 'utf8' });

  // npm's own commands would run this test again. test/release/package runs them, on a fresh clone.
  for (const [, name] of commands.matchAll(/^npm (?:run )?(\S+)/gm))
    expect(['install', ...Object.keys(scripts)]).toContain(name);
  const script = commands.replace(/^npm .*/gm, '').replaceAll('npx gridrules', '"$0" "$1"');
  if (script.trim())
    output += execFileSync('sh', ['-ec', script, process.execPath, CLI], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
  return output;
}

const isRecipe = (page, { language }) =>
  page === 'docs/apps.md' && ['js', 'svelte'].includes(language);
const isGlue = (page, block) => page === 'docs/grading.md' && isGlueBlock(block);
const runsElsewhere = (page, block) =>
  isRecipe(page, block) || isGlue(page, block) || isOwnTestBlock(block);
const blocksByPage = new Map(
  pages.map((page) => [page, blocksOf(page).filter((block) => !runsElsewhere(page, block))]),
);

test('ts blocks compile strictly against the build, and a planted mistake does not', () => {
  const planted = [
    {
      language: 'js',
      line: 2,
      code: "import { inARow } from 'gridrules';\nconst id = (x) => x;\n",
    },
    { language: 'ts', line: 7, code: "inARow('three');\nconst same = (x) => x;\n" },
  ];
  expect(typeErrors(new Map([...blocksByPage, ['planted.md', planted]]))).toEqual([
    expect.stringMatching(/^planted.md:7: Argument of type 'string'/),
    expect.stringMatching(/^planted.md:8: Parameter 'x' implicitly/),
  ]);
});

test('a link to a missing file or heading is found', () => {
  const text = '# A `b`\n## A b\n[1](#a-b) [2](planted.md#a-b-1) [3](#a-b-2) ![4](gone.svg)\n';
  expect(brokenLinks(join(folder, write('planted.md', text)))).toEqual(['#a-b-2', 'gone.svg']);
});

describe.each(pages)('%s', (page) => {
  const blocks = blocksByPage.get(page);
  const maybe = blocks.some(({ language, code }) => language === 'sh' && code.includes('npx'))
    ? needing('python3')
    : test;

  maybe('its code blocks run, and print what it shows', () => {
    const output = runPage(blocks);
    for (const { language, code } of blocks) {
      expect(['js', 'ts', 'sh', 'text', 'json']).toContain(language);
      if (language === 'text') expect(output).toContain(code);
      if (language === 'json') expect(LOADERS[JSON.parse(code).format](code)).toBeTruthy();
    }
  });

  test('its links lead somewhere', () => {
    expect(brokenLinks(page)).toEqual([]);
  });
});
