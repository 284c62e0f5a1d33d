// What a program gets in place of some packages, even if they are installed. Those that ask
// questions would open the terminal itself, and those that colour text leave it plain here.
const { seededCrypto } = require('../random.cjs');
const { timerModules } = require('../time.cjs');
const { end, print, takeInput } = require('./streams.cjs');

const UNSUPPORTED_METHODS = `questionEMail questionNewPassword questionPath promptCL promptCLLoop
  promptLoop promptSimShell`.split(/\s+/);

function ask(query) {
  print(String(query ?? ''));
  return takeInput().toString().slice(0, -1);
}

function promptSync() {
  function prompt(query, fallback) {
    if (typeof query === 'object' && query !== null) return prompt(query.ask, query.value);
    return ask(query) || (typeof fallback === 'string' ? fallback : '');
  }
  return Object.assign(prompt, { hide: ask });
}

const defaults = { prompt: '> ', limitMessage: 'Input another, please.', defaultInput: '' };

/** `limit` is a value, a pattern, a function or a list of those. */
function isWithin(limit, answer, caseSensitive) {
  const fold = (text) => (caseSensitive ? text : text.toLowerCase());
  const limits = [limit ?? []].flat(Infinity);
  function allows(each) {
    if (each instanceof RegExp) return answer.search(each) >= 0;
    return typeof each === 'function' ? each(answer) : fold(String(each)) === fold(answer);
  }
  return limits.length === 0 || limits.some(allows);
}

function question(query, given) {
  const options = { ...defaults, ...given };
  for (;;) {
    const typed = ask(query);
    const answer = (options.keepWhitespace ? typed : typed.trim()) || String(options.defaultInput);
    if (isWithin(options.limit, answer, options.caseSensitive)) return answer;
    print(`${options.limitMessage.replaceAll('$<lastInput>', answer)}\n`);
  }
}

function questionNumber(parse, query, options) {
  const limit = (answer) => !Number.isNaN(parse(answer));
  const limitMessage = 'Input valid number, please.';
  return parse(question(query, { limitMessage, ...options, limit }));
}

/** The characters in a limit such as `'abc'` or `'$<1-9>'`. */
function keysIn(limit) {
  function expand(_, first, last) {
    const [start, stop] = [first.charCodeAt(0), last.charCodeAt(0)];
    return String.fromCharCode(...Array.from({ length: stop - start + 1 }, (_, i) => start + i));
  }
  return limit instanceof RegExp ? limit : [...String(limit).replace(/\$<(.)-(.)>/g, expand)];
}

/** A line stands for its first key. As on a terminal, a key outside the limit is ignored. */
function keyIn(query, { limit = [], caseSensitive } = {}) {
  const keys = [limit].flat().map(keysIn);
  let key = ask(query).charAt(0);
  while (!isWithin(keys, key, caseSensitive)) key = ask().charAt(0);
  return key;
}

function keyInYN(query = 'Are you sure?', options = {}) {
  const key = keyIn(`${query} [y/n]: `, options).toLowerCase();
  return { y: true, n: false }[key] ?? '';
}

function keyInSelect(items, query = 'Choose one from list', { cancel } = {}) {
  const keys = [...'123456789abcdefghijklmnopqrstuvwxyz'].slice(0, items.length);
  const menu = items.map((item, index) => `[${keys[index]}] ${item}`);
  if (cancel !== false) menu.push(`[0] ${typeof cancel === 'string' ? cancel : 'CANCEL'}`);
  const limit = cancel === false ? keys : [...keys, '0'];
  return keys.indexOf(keyIn(`\n${menu.join('\n')}\n\n${query}: `, { limit }).toLowerCase());
}

const readlineSync = {
  question,
  questionInt: (query, options) => questionNumber((text) => parseInt(text, 10), query, options),
  questionFloat: (query, options) => questionNumber(parseFloat, query, options),
  prompt: (options) => question(options?.prompt ?? defaults.prompt, options),
  keyIn,
  keyInYN,
  keyInYNStrict: (query) => keyInYN(query, { limit: 'yn' }),
  keyInPause: (query = 'Continue...') => void ask(`${query} (Hit any key)`),
  keyInSelect,
  setDefaultOptions: (options) => Object.assign(defaults, options),
};
for (const name of UNSUPPORTED_METHODS) {
  readlineSync[name] = () =>
    end('unrunnable', `It needs ${name} from readline-sync, which the grader does not have.`);
}

function installDialogs() {
  globalThis.alert = (message = '') => print(`${message}\n`);
  globalThis.prompt = (query = '', fallback = '') => ask(`${query} `) || String(fallback);
  globalThis.confirm = (query = '') => /^\s*(y|ok)/i.test(ask(`${query} `));
}

const COLOURS = 'black red green yellow blue magenta cyan white gray grey'.split(' ');
const EFFECTS = `reset bold dim italic underline inverse hidden strikethrough rainbow zebra america
  trap random`.split(/\s+/);
/** Methods of chalk that take a colour, and give a style. */
const MAKES_STYLE = /^(bg)?(hex|rgb|hsl|ansi256|keyword)$/i;

function plain(...parts) {
  const isTemplate = Array.isArray(parts[0]?.raw);
  return isTemplate ? String.raw({ raw: parts[0] }, ...parts.slice(1)) : parts.join(' ');
}

/** Every property of a style is a style, as in `chalk.red.bold('X')`. */
const style = new Proxy(plain, {
  get(target, key) {
    if (typeof key === 'symbol' || key in target) return target[key];
    if (key === 'then' || key === '__esModule') return undefined;
    return MAKES_STYLE.test(key) ? () => style : style;
  },
});

function addToStrings(names) {
  for (const name of names) {
    Object.defineProperty(String.prototype, name, {
      get() {
        return String(this);
      },
      configurable: true,
    });
  }
}

/** The package colors also gives every string such properties as `'X'.red`. */
function colors() {
  const capitalised = COLOURS.map((name) => name[0].toUpperCase() + name.slice(1));
  const variants = capitalised.flatMap((name) => [`bg${name}`, `bright${name}`, `bgBright${name}`]);
  addToStrings([...COLOURS, ...EFFECTS, ...variants]);
  plain.setTheme = (theme) => addToStrings(Object.keys(theme));
  return style;
}

const packages = new Map([
  ['prompt-sync', () => promptSync],
  ['readline-sync', () => readlineSync],
  ['chalk', () => style],
  ['colors', colors],
  ['colors/safe', () => style],
  ['crypto', seededCrypto],
  ...Object.entries(timerModules).map(([name, exports]) => [name, () => exports]),
]);

module.exports = { installDialogs, packages };
