// Timers that take no time. None runs until `runNextTimer` is called. The adapter calls it only
// while it waits for a promise, so an animation or a game loop that a timer drives never starts.
const timers = require('node:timers');
const timerPromises = require('node:timers/promises');
const { ASKED_FOR_INPUT, Interruption, state } = require('./interruptions.cjs');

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

const MAX_TIMERS_PER_WAIT = 1_000;
/** A loop that reads the clock this many times running, and has no inner loop, is sleeping. */
const READINGS_IN_A_SLEEP = 1_000;
const MS_SKIPPED_PER_READING = 50;

const nextTurn = timerPromises.setImmediate;
const activeResources = process.getActiveResourcesInfo;

function dropTimers() {
  if (waiting.size > 0) waiting.clear();
}

/** Waits until all the code that can go on without a timer has done so. */
async function untilIdle() {
  const isFileWork = (resource) => /^(FSReq|CloseReq|FileHandle)/.test(resource);
  do {
    await nextTurn();
  } while (activeResources().some(isFileWork));
}

/** Gives what a promise gives, or throws an Interruption once it is clear that it never will. */
async function settle(promise) {
  let isSettled = false;
  const markSettled = () => (isSettled = true);
  promise.then(markSettled, markSettled);
  for (let timersRun = 0; timersRun < MAX_TIMERS_PER_WAIT; timersRun++) {
    await untilIdle();
    if (isSettled) return promise;
    if (waiting.size === 0) break;
    runNextTimer();
  }
  const text = state.awaitsInput ? ASKED_FOR_INPUT : 'waited for something that never happened';
  throw new Interruption('input', text);
}

/** Makes the clock race ahead while a loop does nothing but watch it. */
function skipBusyWaiting() {
  const { now } = Date;
  const preciseNow = performance.now.bind(performance);
  let skipped = 0;
  let readings = 0;
  let lastTurn = 0;
  function msSkipped() {
    const turns = state.turns - lastTurn;
    lastTurn = state.turns;
    if (turns === 1) readings++;
    else if (turns !== 0) readings = 0;
    if (readings > READINGS_IN_A_SLEEP) skipped += MS_SKIPPED_PER_READING;
    return skipped;
  }
  installClocks(
    () => now() + msSkipped(),
    () => preciseNow() + msSkipped(),
  );
}

module.exports = {
  dropTimers,
  installClocks,
  installTimers,
  msSkippedByTimers: () => timerTime,
  runNextTimer,
  settle,
  skipBusyWaiting,
  timerModules,
  untilIdle,
  waiting,
};
