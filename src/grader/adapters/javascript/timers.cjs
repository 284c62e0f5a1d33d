// Timers that take no time. None runs until `runNextTimer` is called.
const timerPromises = require('node:timers/promises');
const timers = require('node:timers');

const waiting = new Set();
let timerTime = 0;

class Timer {
  constructor(callback, delay, args, repeats) {
    this.run = () => callback.apply(this, args);
    this.delay = Math.max(Number(delay) || 0, 0);
    this.repeats = repeats;
    this.ref().refresh();
  }

  refresh() {
    this.due = timerTime + this.delay;
    waiting.add(this);
    return this;
  }

  ref() {
    this.keepsAlive = true;
    return this;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }
}

function runNextTimer() {
  const timer = [...waiting].reduce((first, other) => (other.due < first.due ? other : first));
  timerTime = timer.due;
  timer.due += Math.max(timer.delay, 1);
  if (!timer.repeats) waiting.delete(timer);
  timer.run();
}

const cancel = (timer) => void waiting.delete(timer);
const sleep = (delay, value) => new Promise((wake) => new Timer(wake, delay, [value], false));
const fakeTimers = {
  setTimeout: (callback, delay, ...args) => new Timer(callback, delay, args, false),
  setInterval: (callback, delay, ...args) => new Timer(callback, delay, args, true),
  setImmediate: (callback, ...args) => new Timer(callback, 0, args, false),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
};
fakeTimers.setTimeout[Symbol.for('nodejs.util.promisify.custom')] = sleep;

/** What the student's code gets in place of Node's own modules. */
const timerModules = {
  timers: { ...timers, ...fakeTimers },
  'timers/promises': { ...timerPromises, setTimeout: sleep },
};

function installTimers() {
  Object.assign(globalThis, fakeTimers);
  Atomics.wait = () => 'timed-out';
}

/** Replaces the clocks. `now` is for dates, and `preciseNow` counts from the program's start. */
function installClocks(now, preciseNow) {
  Date.now = now;
  performance.now = preciseNow;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, args, subclass) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], subclass),
  });
}

module.exports = {
  installClocks,
  installTimers,
  msSkippedByTimers: () => timerTime,
  runNextTimer,
  timerModules,
  waiting,
};
