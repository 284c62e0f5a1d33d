// Compares names, and works out which ones a piece of code uses.
const {
  declarationsIn,
  isFunctionBody,
  isOneOf,
  namesBoundBy,
  splitStatements,
} = require('./statements.cjs');
const { is, tokenize, walk } = require('./tokens.cjs');

const ASSIGNMENTS = ['=', '+=', '-=', '||=', '??=', '++', '--'];
const COMPARISONS = ['==', '===', '!=', '!=='];
const FILLING_METHODS = ['push', 'unshift', 'add', 'set'];

/** `check_winner` and `checkWinner` have the same plain form. */
const plain = (name) => name.replace(/[_#]/g, '').toLowerCase();

/** The names that are spelt like this one, with an exact spelling first. */
function spellingsOf(name, names) {
  const alike = names.filter((other) => other !== name && plain(other) === plain(name));
  return names.includes(name) ? [name, ...alike] : alike;
}

function tokensOf(source) {
  try {
    return tokenize(source);
  } catch {
    return [];
  }
}

/** Whether the name at this index is given a value or an item, as in `a = 1` or `a[0].push(1)`. */
function isWritten(tokens, index) {
  let next = index + 1;
  while (is(tokens[next], '[')) next++;
  if (is(tokens[next], '.')) return FILLING_METHODS.includes(tokens[next + 1]?.text);
  return isOneOf(tokens[next], ASSIGNMENTS);
}

/** The names that the token at this index declares, as parameters or variables. */
function namesDeclaredAt(tokens, index) {
  if (is(tokens[index + 1], '=>') || isFunctionBody(tokens, index + 1)) {
    return namesBoundBy(tokens[index]);
  }
  if (!isOneOf(tokens[index], ['const', 'let', 'var'])) return [];
  const [statement] = splitStatements(tokens.slice(index));
  return declarationsIn(statement).flatMap(({ names }) => names);
}

/**
 * Gives the names that some code uses and does not declare (`free`), those of them that it changes
 * (`written`), and the `properties` that it uses. A name declared anywhere in it counts as local.
 */
function namesIn(source) {
  const used = new Set();
  const local = new Set();
  const written = new Set();
  const properties = new Set();
  walk(tokensOf(source), (token, index, tokens) => {
    for (const name of namesDeclaredAt(tokens, index)) local.add(name);
    if (token.type === 'property') properties.add(token.text);
    const isKey = is(tokens[index + 1], ':') && (index === 0 || is(tokens[index - 1], ','));
    // The name in a function's heading does not read a variable of the same name.
    const isHeading = is(tokens[index + 1], '(') && isFunctionBody(tokens, index + 2);
    if (token.type !== 'name' || isKey || isHeading) return;
    used.add(token.text);
    if (isWritten(tokens, index)) written.add(token.text);
  });
  const isFree = (name) => !local.has(name);
  return { free: [...used].filter(isFree), written: [...written].filter(isFree), properties };
}

const sourceOf = (fn) => Function.prototype.toString.call(fn);
const isClass = (fn) => /^class\b/.test(sourceOf(fn));

/**
 * Gives the names of a function's `parameters`, and whether it reads the first. That one is simple
 * if the function compares it with something, and never uses it as a list.
 */
function parametersOf(fn) {
  const tokens = tokensOf(sourceOf(fn));
  const list = tokens.find((token, index) => is(token, '(') || is(tokens[index + 1], '=>'));
  const parameters = namesBoundBy(list);
  // A built-in or bound function shows no source.
  let readsFirst = sourceOf(fn).includes('[native code]');
  let comparesFirst = false;
  let opensFirst = false;
  walk(tokens.slice(tokens.indexOf(list) + 1), (token, index, siblings) => {
    if (is(token, 'arguments')) readsFirst = true;
    if (!is(token, parameters[0])) return;
    readsFirst = true;
    const [before, after] = [siblings[index - 1], siblings[index + 1]];
    comparesFirst ||= isOneOf(before, COMPARISONS) || isOneOf(after, COMPARISONS);
    opensFirst ||= isOneOf(after, ['[', '.', '?.']) || isOneOf(before, ['of', '...']);
  });
  return { parameters, readsFirst, isFirstSimple: comparesFirst && !opensFirst };
}

module.exports = {
  isClass,
  isWritten,
  namesIn,
  parametersOf,
  plain,
  sourceOf,
  spellingsOf,
  tokensOf,
};
