// A stand-in takes the place of something that is not there, such as the page, a package or the
// result of a skipped statement. It has every property, and can be called, but does nothing.
//
// A failed case that touched a stand-in says nothing about the student's logic, so each touch is
// recorded. A variable that loading did not get to set counts as a stand-in too.
const { countEffect, interrupt, state } = require('./interruptions.cjs');

/** A loop over one gets this many items, so that a list copied from it has one for every cell. */
const ITEM_COUNT = 400;
const END_CHILD = /^(first|last)(Element)?Child$/;
/** A loop that waits for a stand-in to change never ends. No call needs more drawing than this. */
const MAX_CALLS = 50_000;

/** For each stand-in, what it stands for. */
const origins = new WeakMap();
let callCount = 0;
let lastMethod;

const isStandIn = (value) => origins.has(value);
const originOf = (standIn) => origins.get(standIn);

function touch(origin) {
  state.touched.add(origin);
  if (state.phase === 'loading') state.isPartlyLoaded = true;
}

/** Gives the origin of the first stand-in that was touched since this was last called, if any. */
function takeTouched() {
  callCount = 0;
  if (state.touched.size === 0) return undefined;
  const [origin] = state.touched;
  state.touched.clear();
  return origin;
}

/**
 * `origin` says what it stands for, and `name` is the variable or property that holds it.
 * `onCall(name, args)` is told of each call of it, or of what is taken from it.
 */
function standInFor(origin, onCall, name) {
  const another = (key) => standInFor(origin, onCall, key);
  function call(args) {
    touch(origin);
    countEffect();
    if (++callCount > MAX_CALLS) interrupt('endless', `kept waiting for ${origin}`);
    lastMethod = name;
    onCall?.(name, args);
    return another();
  }
  // A bound function can be called with `new`, and has no property that a proxy must report.
  const standIn = new Proxy(function () {}.bind(), {
    get(_, key) {
      touch(origin);
      if (key === Symbol.toPrimitive) return () => '';
      if (key === Symbol.iterator) return () => Array(ITEM_COUNT).fill(another()).values();
      // With a `then`, it would be taken for a promise that never settles.
      if (typeof key === 'symbol' || key === 'then') return undefined;
      // This ends the usual loop that empties an element: `while (box.firstChild) box.removeChild(…)`.
      if (END_CHILD.test(key) && ['remove', 'removeChild'].includes(lastMethod)) {
        lastMethod = undefined;
        return null;
      }
      return another(key);
    },
    set(_, key, value, receiver) {
      // An object whose class extends a stand-in keeps its own fields.
      const field = { value, writable: true, enumerable: true, configurable: true };
      return receiver === standIn || Reflect.defineProperty(receiver, key, field);
    },
    apply: (_, __, args) => call(args),
    construct: (_, args, subclass) =>
      subclass === standIn ? call(args) : Object.create(subclass.prototype),
  });
  origins.set(standIn, origin);
  return standIn;
}

// Variables. Comparing a stand-in with `===` does not touch it, and a number cannot be marked, so
// the rewritten code reports the reads of top-level variables.

/**
 * By name. A variable `isTrusted` once it has shown a value of the student's own. It has an
 * `origin` if it was computed from a stand-in.
 */
const variables = new Map();

function variableCalled(name) {
  if (!variables.has(name)) variables.set(name, { name, isTrusted: false, origin: undefined });
  return variables.get(name);
}

function markVariables(names, origin) {
  for (const name of names) variableCalled(name).origin = origin;
}

function trustVariable(name) {
  variableCalled(name).isTrusted = true;
  state.touched.delete(name);
}

/** Whether a value is one that a variable has before it is filled in. */
function isBlank(value) {
  if (Array.isArray(value)) return value.every((row) => Array.isArray(row) && row.length === 0);
  if (value instanceof Map || value instanceof Set) return value.size === 0;
  if (value?.constructor === Object) return Object.keys(value).length === 0;
  return !value && value !== false;
}

function checkVariable({ name, origin }, value) {
  if (origin !== undefined || isStandIn(value)) touch(origin ?? originOf(value));
  else if (state.phase === 'loading') return;
  else if (state.isPartlyLoaded && isBlank(value)) touch(name);
  else trustVariable(name);
}

/** The rewritten code calls this as `read(variables.size, { size }).size`, even in its hottest loops. */
function readVariable(variable, holder) {
  if (!variable.isTrusted) checkVariable(variable, holder[variable.name]);
  return holder;
}

module.exports = {
  isStandIn,
  markVariables,
  originOf,
  readVariable,
  standInFor,
  takeTouched,
  touch,
  trustVariable,
  variableCalled,
};
