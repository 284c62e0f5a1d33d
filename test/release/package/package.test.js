// The package as users get it: packed or cloned, and installed outside the checkout.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { needing } from '../../support/cli.js';
import { bundleSize, FIND_WINNER_APP } from '../../support/bundle.js';
import { brokenLinks } from '../../support/links.js';

const scratch = mkdtempSync(join(tmpdir(), 'gridrules-'));
const run = (cwd, command, args, input) =>
  execFileSync(command, args, { cwd, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });
const tool = (name) => resolve('node_modules/.bin', name);
const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `gridrules${path.slice(1)}`);
const copy = join(scratch, 'copy');
const sources = {};

/** Text that a minified bundle holds only if it has that variant or opening. */
const VARIANT_TEXTS = Object.fromEntries([
  ...'ultimate connect6 renju caro pente popOut vanishing wild orderAndChaos notakto pro'
    .split(' ')
    .map((name) => [name, `name:"${name}"`]),
  ...['swap', 'swap2'].map((name) => [name, `("${name}",`]),
]);

beforeAll(() => {
  // A repository of the working tree, so that changes are tested before they are committed.
  const files = run('.', 'git', ['ls-files', '-co', '--exclude-standard']).trim().split('\n');
  const deleted = run('.', 'git', ['ls-files', '-d']).split('\n');
  for (const file of files) if (!deleted.includes(file)) cpSync(file, join(copy, file));
  run(copy, 'git', ['init']);
  run(copy, 'git', ['add', '.']);
  run(copy, 'git', [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-m',
    'test',
  ]);
  sources.git = `git+${pathToFileURL(copy)}`;
  run('.', 'npm', ['pack', '--pack-destination', scratch]);
  sources.tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('publint and attw find nothing', () => {
  expect(run('.', tool('publint'), ['run', sources.tarball, '--strict'])).toContain('All good');
  expect(run('.', tool('attw'), [sources.tarball])).toContain('No problems found');
});

test('the tarball holds the build, the manual and the examples, and nothing else', () => {
  const packed = run('.', 'tar', ['-tzf', sources.tarball]).trim().split('\n');
  const isBuilt = (file) => /^package\/dist\/[\w-]+\.(c?js|d\.c?ts)$/.test(file);
  const shipped = ['package.json', 'README.md', 'LICENSE', 'CHANGELOG.md', 'docs', 'examples'];
  const expected = run(copy, 'git', ['ls-files', ...shipped])
    .trim()
    .split('\n');
  const adapters = run(copy, 'git', ['ls-files', 'src/grader/adapters/'])
    .replaceAll('src/grader/', 'dist/')
    .trim()
    .split('\n')
    // The adapter and the launcher for JavaScript are each bundled into one file.
    .filter((file) => !file.endsWith('.cjs') || file.endsWith('/main.cjs'));
  expect(packed.filter((file) => !isBuilt(file)).sort()).toEqual(
    [...expected, ...adapters, 'dist/THIRD-PARTY-LICENSES.txt']
      .map((file) => `package/${file}`)
      .sort(),
  );
});

test('each bundled library has its licence, and none is in the entries of the library', () => {
  const packed = (file) => run('.', 'tar', ['-xzOf', sources.tarball, file]);
  const scripts = run('.', 'tar', ['-tzf', sources.tarball]).match(/^package\/dist\/.*\.c?js$/gm);
  // The bundler names each file that it takes in, in a comment.
  const librariesIn = (file) =>
    packed(file).match(/(?<=^\/\/ .*node_modules\/)(?:@[^/]+\/)?[^/]+/gm) ?? [];
  const bundling = scripts.filter((file) => librariesIn(file).length > 0);
  expect(bundling.map((file) => file.replace('package/dist/', '')).sort()).toEqual([
    'adapters/javascript/main.cjs',
    'adapters/javascript/program/main.cjs',
    'cli.js',
  ]);
  const licences = packed('package/dist/THIRD-PARTY-LICENSES.txt').split('\n');
  expect(licences).toEqual(expect.arrayContaining([...new Set(bundling.flatMap(librariesIn))]));
});

test('npm start on a fresh clone installs, builds and plays', () => {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', ['clone', copy, clone]);
  expect(run(clone, 'npm', ['start'], '1\n4\n2\n5\n3\n')).toContain('X wins');
});

describe.each(['tarball', 'git'])('installed from the %s', (kind) => {
  const app = join(scratch, kind);
  const installed = join(app, 'node_modules/gridrules');
  const node = (name, code) => {
    writeFileSync(join(app, name), code);
    return run(app, process.execPath, [name]).trim();
  };
  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
    run(app, 'npm', ['install', sources[kind]]);
    cpSync(join(installed, 'examples'), join(app, 'examples'), { recursive: true });
  });

  test('it brings no other package, and a copy of an example plays a game', () => {
    expect(readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'gridrules',
    ]);
    expect(run(app, process.execPath, ['examples/tic-tac-toe.js'], '1\n4\n2\n5\n3\n')).toContain(
      'X wins',
    );
  });

  test('every link and picture of the README and the manual is there', () => {
    const manual = readdirSync(join(installed, 'docs'), { recursive: true })
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name));
    const pages = ['README.md', ...manual].map((page) => join(installed, page));
    expect(manual).toContain(join('docs', 'api', 'README.md'));
    expect(pages.flatMap(brokenLinks)).toEqual([]);

    // A page may also name an example without linking to it.
    const named = pages.flatMap(
      (page) => readFileSync(page, 'utf8').match(/\bexamples\/[\w./-]*\w/g) ?? [],
    );
    const shipped = named.filter((path) => !path.startsWith('examples/typescript/dist'));
    expect(shipped.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  });

  test('the examples run where they are installed', () => {
    const example = (name, args, input) =>
      run(app, process.execPath, [`node_modules/gridrules/examples/${name}.js`, ...args], input);
    expect(example('tic-tac-toe', [], '1\n4\n2\n5\n3\n')).toContain('X wins');
    expect(example('bingo', ['--auto'])).toContain('BINGO!');
  });

  test('a copy of the TypeScript examples compiles and runs', () => {
    run(app, tool('tsc'), ['--project', 'examples/typescript']);
    expect(run(app, process.execPath, ['examples/typescript/dist/custom-strategy.js'])).toContain(
      'Player 1 wins',
    );
  });

  needing('g++')('the C++ driver is there, and grades a right answer', () => {
    const grading = join(installed, 'examples/grading');
    const args = ['grade', 'assignment.json', 'cpp/right.cpp'];
    expect(readdirSync(join(grading, 'cpp'))).toContain('driver.cpp');
    expect(run(grading, join(app, 'node_modules/.bin/gridrules'), args)).toContain('100 / 100');
  });

  test('the command writes an assignment, grades its starter and packs an autograder', () => {
    const command = (...args) => run(app, join(app, 'node_modules/.bin/gridrules'), args);
    command('init', 'bingo');
    expect(command('grade', 'bingo/assignment.json', 'bingo/checker.js')).toContain(
      'checker.js: 0 / 100',
    );
    expect(command('pack', 'gradescope', 'bingo/assignment.json')).toContain('autograder.zip');
  });

  test.each(entries)('%s has the same exports through import and require', (entry) => {
    const list =
      'console.log(Object.entries(all).map(([key, value]) => `${key}:${value.name}`).sort().join())';
    const imported = node('a.mjs', `import * as all from '${entry}'; ${list}`);
    expect(node('a.cjs', `const all = require('${entry}'); ${list}`)).toBe(imported);
    expect(imported).toMatch(/\w+:\w+/);
  });

  test('objects of one build work in the other', () => {
    expect(node('mixed.js', readFileSync('test/release/package/mixed.js', 'utf8'))).toBe('ok');
  });

  test('its types hold in ESM and in CommonJS TypeScript', () => {
    const files = ['types', 'match-types'].flatMap((name) => [`${name}.mts`, `${name}.cts`]);
    for (const file of files)
      cpSync(`test/release/package/${file.replace(/[mc]ts$/, 'ts')}`, join(app, file));
    const flags =
      '--noEmit --strict --exactOptionalPropertyTypes --module node16 --target es2022 --lib es2022';
    expect(run(app, tool('tsc'), [...flags.split(' '), ...files])).toBe('');
  });

  test('its types use nothing that TypeScript 4.9 cannot read', () => {
    const dist = join(app, 'node_modules/gridrules/dist');
    const files = readdirSync(dist).filter((name) => name.endsWith('.d.ts'));
    expect(files.length).toBeGreaterThan(5);
    for (const name of files) {
      expect(readFileSync(join(dist, name), 'utf8'), name).not.toMatch(/[<,] ?const \w|NoInfer</);
    }
  });

  test('an app with Game and ticTacToe bundles to 8.4 kB or less', async () => {
    expect(await bundleSize(app)).toBeLessThanOrEqual(8400);
  });

  test('an app with findWinner and one strategy bundles to less than that', async () => {
    expect(await bundleSize(app, FIND_WINNER_APP)).toBeLessThan(await bundleSize(app));
  });

  test.each(Object.keys(VARIANT_TEXTS))(
    'an app with Match and %s bundles no other',
    async (name) => {
      const contents = `import { Match, ${name} } from 'gridrules/match'; console.log(Match, ${name});`;
      const options = { bundle: true, minify: true, write: false };
      const { outputFiles } = await build({ stdin: { contents, resolveDir: app }, ...options });
      const isBundled = (each) => outputFiles[0].text.includes(VARIANT_TEXTS[each]);
      // Order and Chaos is a wild game with a result of its own.
      const expected = name === 'orderAndChaos' ? ['wild', name] : [name];
      expect(Object.keys(VARIANT_TEXTS).filter(isBundled)).toEqual(expected);
    },
  );
});
