// Stops the student's code when it asks for input, exits, or loops for too long while loading.

/** How many turns of loops the code may take while it loads, or while a constructor runs. */
const TURNS_TO_LOAD = 5_000_000;
/** How many more each later statement gets, once those are used up. */
const SPARE_TURNS = 500_000;
/** Printing and drawing count as this many turns, so that a game loop is stopped sooner. */
const TURNS_PER_EFFECT = 100;

/** `kind` is `input`, `exit` or `endless`, and `text` is words that follow "the call". */
class Interruption extends Error {
  constructor(kind, text) {
    super(text);
    this.kind = kind;
  }
}

const state = {
  /** `loading`, `constructing` or `calling`. */
  phase: 'loading',
  turns: 0,
  limit: TURNS_TO_LOAD,
  /** The interruption that is under way. Every loop and `catch` throws it again. */
  interruption: undefined,
  /** The code has asked for input in a way that waits for an answer, which will never come. */
  awaitsInput: false,
  /** Loading skipped some code, or met a stand-in, so some variables may never have been set. */
  isPartlyLoaded: false,
  /** The guards that have let a failure pass in this phase. */
  skipped: new Set(),
  /** The origins of the stand-ins that the current statement or request has touched. */
  touched: new Set(),
};

function enterPhase(phase) {
  state.phase = phase;
  state.turns = 0;
  state.limit = phase === 'calling' ? Infinity : TURNS_TO_LOAD;
  state.interruption = undefined;
  state.awaitsInput = false;
  if (state.skipped.size > 0) state.skipped.clear();
}

/** Runs something under the rules for loading, even in the middle of a call. */
function asLoading(run) {
  if (state.phase === 'loading') return run();
  const earlier = { ...state };
  enterPhase('loading');
  state.touched = new Set();
  try {
    return run();
  } finally {
    Object.assign(state, earlier, { isPartlyLoaded: state.isPartlyLoaded });
  }
}

function interrupt(kind, text) {
  state.interruption ??= new Interruption(kind, text);
  state.limit = -1;
  throw state.interruption;
}

/** Lets the code go on after an interruption. */
function resume() {
  state.interruption = undefined;
  state.limit = Math.max(TURNS_TO_LOAD, state.turns + SPARE_TURNS);
}

/** Rewritten code calls this on each turn of a loop. */
function tick() {
  state.turns++;
  if (state.turns > state.limit) interrupt('endless', 'kept running');
}

function countEffect() {
  state.turns += TURNS_PER_EFFECT;
}

const ASKED_FOR_INPUT = 'asked for input';
const readInput = () => interrupt('input', ASKED_FOR_INPUT);

module.exports = {
  ASKED_FOR_INPUT,
  asLoading,
  countEffect,
  enterPhase,
  interrupt,
  Interruption,
  readInput,
  resume,
  state,
  tick,
};
