// A timer runs only when the adapter is waiting for a promise, so an animation or a game loop that
// a timer drives never starts.
const timerPromises = require('node:timers/promises');
const { ASKED_FOR_INPUT, Interruption, state } = require('./interruptions.cjs');
const { installClocks, installTimers, runNextTimer, waiting } = require('./timers.cjs');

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

function installTime() {
  installTimers();
  globalThis.requestAnimationFrame = setImmediate;
  globalThis.cancelAnimationFrame = clearImmediate;
  skipBusyWaiting();
}

module.exports = { dropTimers, installTime, settle, untilIdle };
