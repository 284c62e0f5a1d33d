// Runs every code block of the README and the manual against the build. A page's blocks of one
// language run in order as one program. `expression; // => value` is checked, and a `text` block
// must be in what the page's programs print. The recipes in apps.md run in test/peers.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { loadGame } from 'gridrules';
import { loadBingoGame } from 'gridrules/bingo';
import { testCases } from 'gridrules/grade';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, needing } from '../cli/cli.js';
import { blocksOf } from '../support/blocks.js';

const generated = ['api-report.md', 'gallery.md'];
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md') && !generated.includes(name))
    .map((name) => `docs/${name}`),
];
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const LOADERS = {
  'gridrules/game': loadGame,
  'gridrules/bingo': loadBingoGame,
  'gridrules/assignment': testCases,
};

function runPage(blocks) {
  // Inside the checkout, "gridrules" is the build.
  mkdirSync('.cache', { recursive: true });
  const cwd = mkdtempSync('.cache/docs-');
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(resolve('examples'), join(cwd, 'examples'), 'junction');
  const codeIn = (language) =>
    blocks
      .filter((block) => block.language === language)
      .map(({ code }) => code)
      .join('\n');
  const checked = codeIn('js').replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
  writeFileSync(join(cwd, 'page.js'), `import assert from 'node:assert/strict';\n${checked}`);
  let output = execFileSync(process.execPath, ['page.js'], { cwd, encoding: 'utf8' });

  // npm's own commands would run this test again. test/package runs them, on a fresh clone.
  for (const [, name] of codeIn('sh').matchAll(/^npm (?:run )?(\S+)/gm))
    expect(['install', ...Object.keys(scripts)]).toContain(name);
  const script = codeIn('sh')
    .replace(/^npm .*/gm, '')
    .replaceAll('npx gridrules', '"$0" "$1"');
  if (script.trim())
    output += execFileSync('sh', ['-ec', script, process.execPath, CLI], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
  return output;
}

describe.each(pages)('%s', (page) => {
  const blocks = blocksOf(page).filter(
    ({ language }) => page !== 'docs/apps.md' || language !== 'js',
  );
  const maybe = blocks.some(({ language, code }) => language === 'sh' && code.includes('npx'))
    ? needing('python3')
    : test;

  maybe('its code blocks run, and print what it shows', () => {
    const output = runPage(blocks);
    for (const { language, code } of blocks) {
      expect(['js', 'sh', 'text', 'json']).toContain(language);
      if (language === 'text') expect(output).toContain(code);
      if (language === 'json') expect(LOADERS[JSON.parse(code).format](code)).toBeTruthy();
    }
  });

  test('its links lead somewhere', () => {
    const targets = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
      ([, target]) => join(dirname(page), target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});
