// Decides what happens whenever Node has nothing left to do: a timer runs, a line is typed, or the
// program ends. Real time plays no part in that.
const {
  installClocks,
  installTimers,
  msSkippedByTimers,
  runNextTimer,
  waiting,
} = require('../time.cjs');
const { keyboard } = require('./streams.cjs');

/** After this many, a program that is listening gets a line, since its timers may never stop. */
const MAX_TIMERS_BEFORE_INPUT = 2_000;
/** Reading the clock moves it on, which ends a loop that sleeps by watching it. */
const MS_PER_READING = 1;

const realSetImmediate = setImmediate;
let timersRun = 0;

/** Gives undefined if the program is over. */
function nextStep() {
  const hasTimer = [...waiting].some((timer) => timer.keepsAlive);
  if (keyboard.isListenedTo && (!hasTimer || timersRun >= MAX_TIMERS_BEFORE_INPUT)) {
    timersRun = 0;
    return () => keyboard.typeLine();
  }
  timersRun++;
  return hasTimer ? runNextTimer : undefined;
}

function installEventLoop() {
  const start = Date.now();
  let readings = 0;
  function elapsed() {
    readings++;
    return msSkippedByTimers() + readings * MS_PER_READING;
  }
  installClocks(() => start + Math.floor(elapsed()), elapsed);
  installTimers();
  process.on('beforeExit', () => {
    const step = nextStep();
    // This revives the event loop, so there will be another `beforeExit`.
    if (step) realSetImmediate(step);
  });
}

module.exports = { installEventLoop };
