// Right tic-tac-toe checkers in JavaScript, in the surroundings in which students hand them in.
const TABLE = '[[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]]';
export const LINES = `const LINES = ${TABLE};\n`;
const BODY = `{
  const f = board.flat();
  for (const [a, b, c] of LINES) if (f[a] && f[a] === f[b] && f[a] === f[c]) return f[a];
  return 0;
}`;
export const FUNCTION = `function checkWinner(board) ${BODY}\n`;
export const ARROW = `const checkWinner = (board) => ${BODY}\n`;
export const METHOD = `checkWinner(board) ${BODY}\n`;
export const CHECKER = LINES + ARROW;

const withOnWin = (code) => CHECKER.replace('return f[a];', `{ ${code}; return f[a]; }`);
const page = (...scripts) => scripts.map((name) => `<script src="${name}"></script>`).join('\n');

/** The same student, with a checker that misses one diagonal. */
export function withBug(files) {
  const plant = (source) => source.replace(',[2,4,6]', '');
  if (typeof files === 'string') return plant(files);
  return Object.fromEntries(Object.entries(files).map(([name, source]) => [name, plant(source)]));
}

export const STUDENTS = {
  'an endless loop after the checker': `${CHECKER};while (true) {}`,
  'endless loops before it': `for (;;);\ndo { console.log('menu') } while (true)\n${CHECKER}`,
  'a game loop in a function': `function play() { while (true) document.title = 'x' }\nplay()\n${CHECKER}`,
  'a retry loop that catches everything': `while (true) { try { prompt(); break } catch {} }\n${CHECKER}`,
  'a retry by recursion': `function ask() { try { return prompt() } catch { return ask() } }
    const name = ask(), size = 3\n${CHECKER}`,
  'a table that is built between two questions': `const name = prompt()\nconst LINES = []
    for (const line of ${TABLE}) LINES.push(line)\nconfirm()\n${ARROW}`,
  'a class after a statement that throws': `null.x\n${LINES}class Game extends Missing {}\nclass Rules { ${METHOD} }`,
  'a value that cannot be taken apart': `const { a: { b } } = {}, [c] = 5;\n${CHECKER}`,
  'an exit': `if (process.argv.length < 3) process.exit(1);\n${CHECKER}`,
  'a missing package': `import rl from "readline-sync";\n${LINES}${FUNCTION}`,
  'a missing package that colours what is printed': `const chalk = require('chalk');
    ${withOnWin("console.log(chalk.red('won'))")}`,
  'prompt-sync': `const prompt = require('prompt-sync')({ sigint: true })\nwhile (prompt() !== 'q') {}\n${CHECKER}`,
  'readline with await': `import * as readline from 'node:readline/promises'
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout })
    const name = await rl.question('?')\nfor await (const line of rl) {}\n${CHECKER}`,
  'all of standard input': `const typed = require('fs').readFileSync(0, 'utf8');\n${CHECKER}`,
  'an async main function': `async function main() { await new Promise((go) => process.stdin.once('data', go));
    ${CHECKER} }\nmain();`,
  'timers and sleeping': `setInterval(() => { for (;;); }, 1); await new Promise((go) => setTimeout(go, 1e9));
    ${withOnWin('const end = Date.now() + 1e6; while (new Date() < end);')}`,
  'a server': `require('http').createServer(() => {}).listen(0);\n${CHECKER}`,
  localStorage: `const saved = JSON.parse(localStorage.getItem("s")) || {};\n${LINES}${FUNCTION}`,
  'drawing on the page': `const cells = Array.from({ length: 9 }, () => document.createElement('td'));
    const box = document.querySelector('#box');
    ${withOnWin("cells[a].classList.add('won'); box.innerHTML = ''; alert('won')")}`,
  'a table that is made when the page loads': `let LINES; window.onload = () => { LINES = ${TABLE} };\n${FUNCTION}`,
  'a loop that empties the page': `let LINES; const box = document.querySelector('#box');
    function start() { while (box.firstChild) box.removeChild(box.firstChild); LINES = ${TABLE} }
    start();\n${FUNCTION}`,
  'an IIFE': `(function () { 'use strict'; const name = prompt(); ${CHECKER} })();`,
  'a module pattern': `const game = (() => { ${CHECKER}; return { play() {} } })();`,
  'a DOMContentLoaded callback': `document.addEventListener('DOMContentLoaded', () => { start(); ${CHECKER} });`,
  jQuery: `$(document).ready(function () { $('td').click(() => {}); ${CHECKER} });`,
  'a try block': `try { prompt(); ${CHECKER} } catch (error) { console.log(error) }`,
  'a factory that is never called': `function Game(first, second) { ${CHECKER} return {}; }`,
  'a namespace': `${LINES}var app = { rules: { ${METHOD} } };`,
  'a property of window': `${LINES}window.check_winner = function (board) ${BODY}`,
  'a private method': `${LINES}class Game { constructor() { this.name = prompt() } #${METHOD} }`,
  'a React component': `import React, { useState } from 'react'; import './App.css'; import logo from './logo.svg';
    export default function App({ title }) { const [over, setOver] = useState(false); ${withOnWin('setOver(true)')}
      return <div id="a">It's {over ? <b>over</b> : <></>}<img src={logo} /></div>; }`,
  'an element with an arrow in its text': `const Next = () => <button>next -></button>;\n${CHECKER}`,
  'code with no spaces': `const{a}={a:1},[b]=[2];class A{}export default{a,b};do;while(0);${CHECKER}`,
  'variables that start empty and that calls fill': `const seen = new Map(), kinds = { Set }; let calls = 0, last;
    prompt(); function count() { calls++; last = { calls, made: new kinds.Set() }; seen.set(calls, last) }
    ${CHECKER.replace('const f =', 'seen.has(calls); count(); seen.has(calls); const f =')}`,
  'braces on their own lines, and no semicolons': `${LINES}const slash = /[/'{]/, half = 1 / 2
    const start = function ()\n{\n throw \`\${slash}}\`\n}\nif (half)\n start()\nelse\n start()\n${ARROW}`,
  'names that Node also has': `const module = 1, process = 2; class Map {}\nlet console;\n${CHECKER}`,
  'an import with no ending': {
    'main.js': `import LINES, { n } from './lib/lines'\nexport ${ARROW}`,
    'lib/lines/index.js': `export * from '../n.mjs'\nexport default ${TABLE}`,
    'lib/n.mjs': 'export let n = 3',
  },
  'an imported variable that is set later': {
    'main.mjs': `import { LINES, fill } from './lines.js'; fill();\n${FUNCTION}`,
    'lines.js': `import './main.mjs'; export let LINES; export function fill() { LINES = ${TABLE} }`,
  },
  'a missing file that the checker does not use': `import { draw } from './view.js'; draw();\n${CHECKER}`,
  'a file in another folder and letter case': {
    'main.js': `const { LINES } = require('./lib/Lines');\n${FUNCTION}`,
    'lines.js': `exports.LINES = ${TABLE}`,
  },
  'a data file': {
    'main.js': `const LINES = JSON.parse(require('fs').readFileSync('lines.json'));\n${FUNCTION}`,
    'lines.json': TABLE,
  },
  'a data file that is fetched': {
    'main.js': `let LINES; fetch('lines.json').then((r) => r.json()).then((all) => (LINES = all));\n${FUNCTION}`,
    'lines.json': TABLE,
  },
  'scripts on one page': {
    'js/main.js': `var app = app || {}; const { LINES } = app; status_bar.hidden = true;\n${FUNCTION}`,
    'js/draft.js': 'var app = {};',
    'js/lines.js': `var app = app || {}; app.LINES = ${TABLE};`,
    'index.html': `<p id="status_bar"></p>${page('js/lines.js', 'js/main.js')}`,
  },
  'scripts without their page': { 'main.js': FUNCTION, 'lines.js': `for (;;);\n${LINES}` },
  'a checker in another file': {
    'main.js': 'function play() {}',
    'main.test.js': "test('wins', () => expect(checkWinner([])).toBe(0));",
    'rules.js': `addEventListener('load', () => { ${CHECKER} })`,
  },
};
