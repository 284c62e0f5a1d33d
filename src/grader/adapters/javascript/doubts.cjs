// Keeps track of variables that may not hold what they would in the student's own run. A wrong
// answer from code that reads one proves nothing.
const { isWaitingForUser } = require('./browser.cjs');
const { namesIn, sourceOf } = require('./names.cjs');
const { isObject, reachOf, scopeWith, studentScopes, valueOf } = require('./scopes.cjs');
const { isStandIn, takeReliance } = require('./stand-ins.cjs');

/** For each variable whose value is made up, what is missing. */
const madeUp = new Map();
let wasCutShort = false;

function doubt(names, origin) {
  for (const name of names) madeUp.set(name, origin);
}

function trust(name) {
  madeUp.delete(name);
}

/** Notes that some code did not run to its end, so it may not have filled a variable in. */
function noteCutShort() {
  wasCutShort = true;
}

/** Notes that a loop in this code was stopped, and may have been filling a table. */
function doubtTables(source) {
  for (const name of namesIn(source).written) {
    if (isObject(valueOf(name))) doubt([name], name);
  }
}

/** Notes that this code was skipped, and so did not create the globals that it never declares. */
function doubtUndeclared(source) {
  for (const name of reachOf(source).written) {
    if (scopeWith(name) || name in globalThis) continue;
    const scope = {};
    Object.defineProperty(scope, name, { get: () => globalThis[name], enumerable: true });
    studentScopes.push(scope);
  }
}

/** What a stand-in turns into when it is used as text or as a number. */
const BLANKS = ['', 0, NaN];
let lastSource = '';

/**
 * Looks at what the code that ran last has assigned, in case that came from a stand-in, as in
 * `size = Number(field.value)`. `nextSource` is the code that is about to run.
 */
function reviewLastCode(nextSource) {
  const origin = takeReliance();
  if (origin) {
    const isBlank = (name) => BLANKS.includes(valueOf(name)) || isStandIn(valueOf(name));
    doubt([...reachOf(lastSource).written].filter(isBlank), origin);
  }
  lastSource = nextSource;
}

function isEmpty(value) {
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Map || value instanceof Set) return value.size === 0;
  if (isObject(value)) return value.constructor === Object && Object.keys(value).length === 0;
  return value === undefined || value === null;
}

const inputsByFunction = new WeakMap();

/** The variables that a function relies on other code to set. */
function inputsOf(fn, self) {
  if (!inputsByFunction.has(fn)) {
    const { used, written } = reachOf(sourceOf(fn), self);
    inputsByFunction.set(
      fn,
      [...used].filter((name) => !written.has(name)),
    );
  }
  return inputsByFunction.get(fn);
}

/** What is missing behind this variable, if it is in doubt. */
function doubtAboutName(name) {
  if (madeUp.has(name)) return madeUp.get(name);
  const mayBeUnset = wasCutShort || isWaitingForUser();
  return mayBeUnset && isEmpty(valueOf(name)) ? name : undefined;
}

/** What is missing behind a variable that this function reads, if one is in doubt. */
function doubtAbout(fn, self) {
  if (madeUp.size === 0 && !wasCutShort && !isWaitingForUser()) return undefined;
  return inputsOf(fn, self).map(doubtAboutName).find(Boolean);
}

module.exports = {
  doubt,
  doubtAbout,
  doubtTables,
  doubtUndeclared,
  noteCutShort,
  reviewLastCode,
  trust,
};
