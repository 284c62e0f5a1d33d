// Calls a student's JavaScript function for each line of the gridrules line protocol.
// Requests come on descriptor 3 and replies go on 4, which leaves the standard streams to the student.
const fs = require('node:fs');
const { createRequire, register } = require('node:module');
const { dirname } = require('node:path');
const { pathToFileURL } = require('node:url');
const { inspect } = require('node:util');
const vm = require('node:vm');

const [path, configText] = process.argv.splice(2);
const config = JSON.parse(configText);
const batches = process.env.GRIDRULES_BATCH === '1';
const definitionsOnly = process.env.GRIDRULES_DEFINITIONS_ONLY === '1';
const { exit } = process;
const { writeSync, readFileSync } = fs;

let unsent = '';
const write = (text) => (unsent += `@gridrules ${text.replace(/[\r\n]+/g, ' ').slice(0, 1000)}\n`);
function flush() {
  for (let rest = Buffer.from(unsent); rest.length > 0;) rest = rest.subarray(writeSync(4, rest));
  unsent = '';
}
function say(text) {
  write(text);
  flush();
}

const EXIT = Symbol('exit');
process.exit = () => {
  throw EXIT;
};
process.on('uncaughtException', () => {}).on('unhandledRejection', () => {});

function describe(error) {
  if (error === EXIT) return 'called process.exit()';
  if (typeof error?.stack !== 'string') return `threw ${inspect(error)}`;
  const [line] =
    /(?<=^:)\d+/.exec(
      error.stack
        .split(/\n +at /)
        .slice(1)
        .join()
        .split(path.split(/[\\/]/).pop())[1] ?? '',
    ) ?? [];
  return `threw ${error.name}${line ? ` on line ${line}` : ''}: ${error.message}`;
}

// A stand-in for a page, or for a package that is not installed, so that the file can finish loading.
let touches = 0;
const anything = new Proxy(function () {}, {
  get: (_, key) =>
    key === Symbol.toPrimitive
      ? () => ''
      : key === Symbol.iterator
        ? () => [].values()
        : key === 'then'
          ? undefined
          : anything,
  set: () => true,
  construct: () => anything,
  apply() {
    if (++touches > 20_000)
      throw new Error('It keeps asking for input() or a page, and there is none.');
    return anything;
  },
});
for (const name of [
  'document',
  'localStorage',
  'alert',
  'prompt',
  'confirm',
  'addEventListener',
  'Audio',
  '$',
])
  globalThis[name] = anything;
globalThis.window = globalThis;

/** Reads any top-level name of the file, exported or not. The file itself hands this over. */
let peek = () => undefined;
globalThis.gridrulesTake = (reader) => (peek = reader);
const PROLOGUE = `gridrulesTake((gridrulesName) => eval(gridrulesName)); ${definitionsOnly ? 'throw undefined;' : ''}`;

function readSource() {
  const bytes = readFileSync(path);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8')
    .decode(bytes)
    .replace(/^#!/, '//');
}

const note = (error) =>
  error === undefined || say(`note While it was loading, your file ${describe(error)}`);

/** Gives the exports of a CommonJS file or plain script, or undefined if it does not parse as one. */
function loadScript(source) {
  const own = createRequire(path);
  const module = { exports: {} };
  let run;
  try {
    // The inner function lets the file declare names such as `module` for itself.
    run = vm.runInThisContext(
      `(module, exports, require, __filename, __dirname) => function () { ${PROLOGUE}${source}\n}`,
      path,
    );
  } catch {
    return undefined;
  }
  const lenient = (name) => {
    try {
      return own(name);
    } catch (error) {
      if (error.code !== 'MODULE_NOT_FOUND' || name.startsWith('.')) throw error;
      return anything;
    }
  };
  try {
    run(module, module.exports, lenient, path, dirname(path)).call(globalThis);
  } catch (error) {
    note(error);
  }
  return module.exports;
}

async function loadModule(source) {
  const url = pathToFileURL(fs.realpathSync(path)).href;
  const hooks = `import { readFileSync } from 'node:fs';
    let main;
    export const initialize = (data) => { main = data; };
    export function load(url, context, next) {
      const source = url === main.url ? main.source : /^file:.*\\.js$/.test(url) ? readFileSync(new URL(url), 'utf8') : '';
      return url === main.url || /^(import|export)\\b/m.test(source) ? { format: 'module', source, shortCircuit: true } : next(url, context);
    }`;
  register(`data:text/javascript,${encodeURIComponent(hooks)}`, {
    data: { url, source: PROLOGUE + source },
  });
  const before = peek;
  // A top-level await may wait for ever on input, with the functions defined already.
  const patience = new Promise((resolve) =>
    setInterval(() => peek !== before && setTimeout(resolve, 500, {}), 50),
  );
  return Promise.race([import(url), patience]).catch((error) => {
    if (peek === before) throw error;
    note(error);
    return {};
  });
}

/** check_winner and checkWinner are one name. */
function find(exported, name, source) {
  const plain = (word) => word.replaceAll('_', '').toLowerCase();
  const spellings = new Set([
    name,
    ...(source.match(/\w+/g) ?? []).filter((word) => plain(word) === plain(name)),
  ]);
  const guesses = [...spellings].flatMap((word) => [
    () => exported[word].bind(exported),
    () => exported.default[word].bind(exported.default),
    () => peek(word),
  ]);
  // A method of a top-level class or object will do.
  for (const [, owner] of source.matchAll(
    /^(?:export )?(?:default )?(?:class|const|let|var) +(\w+)/gm,
  )) {
    for (const word of spellings) {
      guesses.push(
        () => peek(owner)[word].bind(peek(owner)),
        () => peek(owner).prototype[word].bind(new (peek(owner))()),
      );
    }
  }
  if (config.functions.length === 1)
    guesses.push(
      () => exported,
      () => exported.default,
    );
  for (const guess of guesses) {
    try {
      const found = guess();
      if (typeof found === 'function') return found;
    } catch {
      // It is not there, so try the next place.
    }
  }
  return undefined;
}

function answer(functions, [name, , cols, k, player, row, col, cells]) {
  if (!functions.get(name)) return `! failed, as there is no function ${name}`;
  const marks = Array.from(cells, (symbol) => config.marks[symbol]);
  const board = config.flat
    ? marks
    : Array.from({ length: marks.length / cols }, (_, r) => marks.slice(r * cols, (r + 1) * cols));
  const given = {
    board,
    k: Number(k),
    player: config.marks['?XO3456789'[player]],
    row: Number(row),
    col: Number(col),
  };
  touches = 0;
  try {
    const value = functions.get(name)(...config.args.map((arg) => given[arg])) ?? null;
    const isPlain =
      value === null || Number.isFinite(value) || ['string', 'boolean'].includes(typeof value);
    return `= ${isPlain ? JSON.stringify(value) : inspect(value)}`;
  } catch (error) {
    return `! ${describe(error)}`;
  }
}

async function main() {
  say('loading');
  const source = readSource();
  const exported = loadScript(source) ?? (await loadModule(source));
  const functions = new Map(config.functions.map((name) => [name, find(exported, name, source)]));
  if (![...functions.values()].some(Boolean))
    return say(
      `unfit There is no function called ${config.functions.join(' or ')} at the top level of the file.`,
    );
  say('ready');
  let flushed = Date.now();
  for (const line of readFileSync(3, 'utf8').trim().split('\n')) {
    const [number, ...request] = line.split(' ');
    write(`${number} ${answer(functions, request)}`);
    if (batches && Date.now() - flushed < 50) continue;
    flush();
    flushed = Date.now();
  }
  return flush();
}

main()
  .catch((error) => say(`unfit Node cannot load the file: ${error.name}: ${error.message}`))
  .finally(() => exit(0));
