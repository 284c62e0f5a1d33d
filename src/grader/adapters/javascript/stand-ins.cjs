// A stand-in takes the place of something that is not there, such as a page or a package. It has
// every property, and can be called, but does nothing. This file also notices when the code relies
// on a value that came from one, as opposed to merely drawing on it.
const { countEffect, interrupt } = require('./interruptions.cjs');

/** Methods of a page whose result matters, or which would have called the student's code. */
const QUERIES = new Set(
  `contains includes matches getAttribute hasAttribute hasClass is every some filter find findIndex
  indexOf map reduce forEach each trim toLowerCase toUpperCase`.split(/\s+/),
);
/** jQuery's methods that read when they have no argument, and otherwise write. */
const GETTERS = new Set(['text', 'html', 'val']);

/** A loop over one gets this many items, so that a list copied from it has one for every cell. */
const ITEM_COUNT = 400;
const END_CHILD = /^(first|last)(Element)?Child$/;
/** A loop that waits for a stand-in to change never ends. No call needs more drawing than this. */
const MAX_CALLS = 50_000;

const origins = new WeakMap();
/** Values taken from a stand-in, and not since drawn on. A comparison with one leaves no trace. */
const pending = new Set();
let reliedOn;
let callCount = 0;
let lastMethod;

const isStandIn = (value) => origins.has(value);
const originOf = (standIn) => origins.get(standIn);

function relyOn(origin) {
  reliedOn ??= origin;
}

/** Gives the name of a stand-in whose value may have been used since this was last called. */
function takeReliance() {
  let origin = reliedOn;
  reliedOn = undefined;
  callCount = 0;
  if (pending.size > 0) {
    origin ??= origins.get(pending.values().next().value);
    pending.clear();
  }
  return origin;
}

/** Notes that these values were only shown, and so have not decided anything. */
function dismiss(values) {
  for (const value of values) pending.delete(value);
}

function resultMatters({ isPage }, method, args) {
  return !isPage || QUERIES.has(method) || (GETTERS.has(method) && args.length === 0);
}

/** `method` is the property that it was read from, if any. */
function make(options, method, isPending = false) {
  const { origin, onCall } = options;
  function valueOf(value) {
    relyOn(origin);
    return value;
  }
  function call(args) {
    countEffect();
    callCount++;
    if (callCount > MAX_CALLS) interrupt('endless', `kept waiting for ${origin}`);
    lastMethod = method;
    dismiss([standIn, ...args]);
    onCall?.(method, args);
    return make(options, undefined, resultMatters(options, method, args));
  }
  // A bound function can be called with `new`, and has no property that a proxy must report.
  const standIn = new Proxy(function () {}.bind(), {
    get(_, key) {
      if (key === Symbol.toPrimitive) return () => valueOf('');
      if (key === Symbol.iterator)
        return () => valueOf(Array(ITEM_COUNT).fill(make(options)).values());
      // With a `then`, it would be taken for a promise that never settles.
      if (typeof key === 'symbol' || key === 'then') return undefined;
      pending.delete(standIn);
      // This ends the usual loop that empties an element: `while (box.firstChild) box.removeChild(…)`.
      if (END_CHILD.test(key) && ['remove', 'removeChild'].includes(lastMethod)) {
        lastMethod = undefined;
        return null;
      }
      return make(options, key, key !== 'prototype');
    },
    set(_, key, value, receiver) {
      dismiss([standIn, value]);
      // An object whose class extends a stand-in keeps its own fields.
      if (receiver === standIn) return true;
      const field = { value, writable: true, enumerable: true, configurable: true };
      return Reflect.defineProperty(receiver, key, field);
    },
    apply: (_, __, args) => call(args),
    construct(_, args, subclass) {
      return subclass === standIn ? call(args) : Object.create(subclass.prototype);
    },
  });
  origins.set(standIn, origin);
  if (isPending) pending.add(standIn);
  return standIn;
}

/**
 * `origin` says what it stands for. Calls on one that `isPage` are mostly drawing, and
 * `onCall(method, args)` is told of each call.
 */
function standInFor(origin, { isPage = false, onCall } = {}) {
  return make({ origin, isPage, onCall });
}

module.exports = { dismiss, isStandIn, originOf, relyOn, standInFor, takeReliance };
