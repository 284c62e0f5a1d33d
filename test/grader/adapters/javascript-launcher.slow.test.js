import { describe, expect, test } from 'vitest';
import { setUpJavaScriptLauncher } from '../../../src/grader/run/languages/javascript.js';
import { preparerFor } from './console-launcher.js';

const prepare = await preparerFor(setUpJavaScriptLauncher, 'game.js');
const run = async (files, inputs, seed) => (await prepare(files))(inputs, seed);

const STREAMS = '{ input: process.stdin, output: process.stdout }';
const RL = `const rl = require('readline').createInterface(${STREAMS});`;

describe('input', () => {
  test.each(
    Object.entries({
      question: `${RL} (function go() { rl.question('? ', (a) => { console.log(a); go(); }); })();`,
      'line events': `${RL} rl.setPrompt('? '); rl.prompt(); rl.on('line', (a) => { console.log(a); rl.prompt(); });`,
      'for await': `${RL} (async () => { rl.setPrompt('? '); rl.prompt(); for await (const a of rl) { console.log(a); rl.prompt(); } })();`,
      'an interface for each question': `import { createInterface } from 'node:readline/promises';
        import { stdin as input, stdout as output } from 'node:process';
        for (;;) { const rl = createInterface({ input, output }); console.log(await rl.question('? ')); rl.close(); }`,
      'data events': `process.stdout.write('? '); process.stdin.on('data', (a) => process.stdout.write(a + '? '));`,
      'readable events': `process.stdout.write('? ');
        process.stdin.on('readable', () => { for (let a; (a = process.stdin.read()); ) process.stdout.write(a + '? '); });`,
      'readSync, a byte at a time': `import { openSync, readSync, writeSync } from 'fs';
        const byte = Buffer.alloc(1), tty = openSync('/dev/tty');
        for (;;) { writeSync(2, '? '); do { readSync(tty, byte, 0, 1); writeSync(1, byte); } while (byte[0] !== 10); }`,
      'prompt-sync': `const prompt = require('prompt-sync')({ sigint: true }); for (;;) console.log(prompt('? '));`,
      'readline-sync': `import { question } from 'readline-sync'; for (;;) console.log(question('? '));`,
      dialogs: `for (;;) alert(prompt('?'));`,
    }),
  )('%s waits once for each line', async (_, source) => {
    expect(await run(source, ['é 1', '', 'b'])).toBe(
      '? <waits>é 1\n? <waits>\n? <waits>b\n? <waits>',
    );
  });

  test('closing the interface ends the program', async () => {
    const source = `${RL} rl.question('', () => rl.close()); rl.on('close', () => console.log('bye'));`;
    expect(await run(source, ['a'])).toBe('<waits>bye\n');
  });

  test('reading to the end keeps waiting', async () => {
    const source = `console.log(require('fs').readFileSync(0, 'utf8'));`;
    expect(await run(source, ['a', 'b'])).toBe('<waits><waits><waits>');
  });

  test('readline-sync asks again until an answer is within its limit', async () => {
    const source = `const sync = require('readline-sync');
      console.log(sync.questionInt(''), sync.question('', { limit: ['a'], limitMessage: 'No' }),
        sync.keyIn('', { limit: '$<1-3>' }), sync.keyInYNStrict('Go?'));`;
    expect(await run(source, ['x', '4', 'b', 'A', '7', '2', 'n'])).toBe(
      '<waits>Input valid number, please.\n<waits><waits>No\n<waits><waits><waits>Go? [y/n]: <waits>4 A 2 false\n',
    );
  });
});

describe('time and chance', () => {
  test('timers and file work come before a wait, and take no time', async () => {
    const source = `${RL} const start = Date.now();
      setTimeout(() => console.log(Math.round((new Date() - start) / 1e6)), 9e6);
      require('timers/promises').setTimeout(5e6).then(() => console.log('first'));
      require('fs').readFile(__filename, () => console.log('read'));
      while (Date.now() < start + 100_000);`;
    expect(await run(source)).toBe('read\nfirst\n9\n<waits>');
  });

  test('an endless interval does not hold up input, nor an unreferenced one the end', async () => {
    const source = `${RL} const timer = setInterval(() => {}, 5);
      rl.question('', (a) => { console.log(a); timer.unref(); rl.close(); });`;
    expect(await run(source, ['a'])).toBe('<waits>a\n');
  });

  test('random numbers depend only on the seed', async () => {
    const play =
      await prepare(`console.log(Math.random(), crypto.getRandomValues(new Uint8Array(4)),
      require('node:crypto').randomInt(1e9));`);
    expect(await play([], 1)).toBe(await play([], 1));
    expect(await play([], 1)).not.toBe(await play([], 2));
  });
});

describe('output and modules', () => {
  test('both streams are joined in order, and an exit loses nothing', async () => {
    const source = `console.log('a'); console.error('b'); console.log('c'.repeat(1e6)); process.exit(3);`;
    expect(await run(source)).toBe(`a\nb\n${'c'.repeat(1e6)}\n`);
  });

  test('colours leave text plain', async () => {
    const source = `import chalk from 'chalk'; import 'colors';
      console.log(chalk.red.bold('a', 1), chalk.hex('#f00')('b'), chalk.blue\`c\${2}\`, 'd'.green.bgRed);`;
    expect(await run(source)).toBe('a 1 b c2 d\n');
  });

  test('CommonJS has a main module, and gets stand-ins before installed packages', async () => {
    const files = {
      'game.js': `if (require.main === module) console.log(require('./lib/ask')(), require('own'));`,
      'lib/ask.js': `module.exports = require('prompt-sync')();`,
      'node_modules/prompt-sync/index.js': 'throw new Error();',
      'node_modules/own/index.js': 'module.exports = 7;',
    };
    expect(await run(files, ['a'])).toBe('<waits>a 7\n');
  });

  test('an ES module gets stand-ins through createRequire', async () => {
    const source = `import { createRequire } from 'node:module';
      console.log(createRequire(import.meta.url)('prompt-sync')()());`;
    expect(await run(source, ['a'])).toBe('<waits>a\n');
  });

  test('a cycle of modules may wait, and call back into a file that has yet to run', async () => {
    const files = {
      'game.js': `import './wait.js'; import { b } from './b.js'; export function a() { return b(); }`,
      'wait.js': 'export default await 1;',
      'b.js': `import { a } from './game.js'; export const b = () => 'b'; console.log(a());`,
    };
    expect(await run(files)).toBe('b\n');
  });

  test('a file that the program changes is read afresh in the next game', async () => {
    const play = await prepare({
      'game.js': `const games = require('./games.json'); console.log(games);
        require('fs').writeFileSync('games.json', String(games + 1));`,
      'games.json': '1',
    });
    expect([await play(), await play()]).toEqual(['1\n', '2\n']);
  });

  test.each([{}, { 'package.json': { type: 'module' } }])('ES modules, with %j', async (rest) => {
    const files = {
      'game.js': `import { b } from './b.js'; import old from './old.cjs'; import own from 'own';
        export function a() { return 'a'; }
        const { late } = await import('./late.mjs');
        console.log(b(), old, own, late, import.meta.filename === process.argv[1]);`,
      'b.js': `import { a } from './game.js'; export const b = () => a() + 'b';`,
      'old.cjs': 'module.exports = 1;',
      'late.mjs': `import old from './old.cjs'; export const late = old + 1;`,
      'node_modules/own/index.js': 'module.exports = 7;',
      ...rest,
    };
    expect(await run(files)).toBe('ab 1 7 2 true\n');
  });
});

test.each([
  ['\nnull.x;', /^<crashed: threw TypeError: Cannot read .* \(game.js, line 2\)>$/],
  [
    `import 'fs';\nawait 1;\nthrow new Error('no');`,
    /^<crashed: threw Error: no \(game.js, line 3\)>$/,
  ],
  [`Promise.reject('no');`, /^<crashed: threw 'no'>$/],
  [`setTimeout(() => JSON.parse('{'));`, /^<crashed: threw SyntaxError.*line 1\)>$/],
  [`require('fs').readFileSync(__dirname + '/a.txt');`, /^<crashed: .* open 'a.txt' /],
  [`process.on('uncaughtException', () => console.log('ok')); null.x;`, /^ok\n$/],
  ['\nlet let;', /^<invalid: It does not compile: SyntaxError: .* \(game.js, line 2\)>$/],
  [`import 'fs';\n\nlet = ;`, /^<invalid: It does not compile: .* \(game.js, line 3\)>$/],
  [{ 'game.js': `require('./b');`, 'b.js': '\n)' }, /^<invalid: .* \(b.js, line 2\)>$/],
  [`import { absent } from 'fs';`, /^<invalid: .*export named 'absent'/],
  [`import 'fs'; require('fs');`, /^<crashed: .*require is not defined/],
  [`require('not-installed');`, /^<unrunnable: It needs not-installed, which/],
  [`import './board.js';`, /^<unrunnable: It needs .\/board.js, which/],
  [`document.querySelector('td');`, /^<unrunnable: It uses document, so it needs a web page/],
])('the end of %j', async (files, expected) => {
  expect(await run(files)).toMatch(expected);
});
