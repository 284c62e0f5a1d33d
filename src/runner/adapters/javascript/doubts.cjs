// Keeps track of variables that may not hold what they would in the student's own run. A wrong
// answer from code that reads one proves nothing.
const { isWaitingForUser } = require('./browser.cjs');
const { sourceOf } = require('./names.cjs');
const { isObject, reachOf, valueOf } = require('./scopes.cjs');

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

module.exports = { doubt, doubtAbout, noteCutShort, trust };
