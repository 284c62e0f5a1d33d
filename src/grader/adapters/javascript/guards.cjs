// The hooks that rewritten code calls. While a file loads or a constructor runs, the guards among
// them let the code go on after a failure. At other times they do nothing.
const { Interruption, resume, state, tick } = require('./interruptions.cjs');
const { describeError, describePlace, note } = require('./messages.cjs');
const {
  markVariables,
  readVariable,
  standInFor,
  takeTouched,
  touch,
  variableCalled,
} = require('./stand-ins.cjs');
const { settle, untilIdle } = require('./time.cjs');
const { hasMethods, wordsIn } = require('./values.cjs');

const definitionsOnly = process.env.GRIDRULES_DEFINITIONS_ONLY === '1';

/** How many guarded statements are held up by an `await`. */
let waitCount = 0;

const isLoading = (site) => state.phase === 'loading' && site.place !== 'constructor';

/** Says whether the code at a site should be run. */
function begin(site) {
  if (!isLoading(site)) return true;
  if (site.place === 'file') resume();
  takeTouched();
  if (!definitionsOnly || site.isDefinition) return true;
  state.isPartlyLoaded = true;
  return false;
}

/** Data that was computed from a stand-in, as in `Number(field.value)`, is no more real than it. */
function accept(site, value) {
  const origin = isLoading(site) ? takeTouched() : undefined;
  if (origin !== undefined && !hasMethods(value)) markVariables(site.names, origin);
  return value;
}

/** A stand-in for the value that a site did not give. */
const missingValue = (site) => standInFor(site.names[0] ?? 'input');

function maySkip(site, error) {
  // A site that fails twice is in a loop, which will stop only if the failure reaches it.
  if (state.phase === 'calling' || state.skipped.has(site)) return false;
  return isLoading(site) || error instanceof Interruption;
}

function noteSkip(file, site, error) {
  state.isPartlyLoaded = true;
  if (error instanceof Interruption) {
    const line = file.source.slice(0, site.start).split('\n').length;
    const place = describePlace({ path: file.path, line });
    note(`While your code was loading, ${place} ${error.message}, so the grader skipped it.`);
  } else if (takeTouched() === undefined) {
    note(`While it was loading, your code ${describeError(error)}`);
  }
}

function skip(file, site, error) {
  if (!maySkip(site, error)) throw error;
  state.skipped.add(site);
  resume();
  if (error instanceof Interruption && error.kind === 'endless') {
    // The loop that was stopped may have been filling a table.
    markVariables(wordsIn(file.source.slice(site.start, site.end)), 'a loop that kept running');
    if (state.phase === 'constructing') touch('a constructor that kept running');
  }
  if (isLoading(site)) noteSkip(file, site, error);
  return missingValue(site);
}

/** The hooks for one file. Each guard takes the index of a site, which the rewriter has described. */
function guardsFor(file) {
  const { sites, watched } = file.program;
  return {
    tick,
    read: readVariable,
    variables: Object.fromEntries([...watched].map((name) => [name, variableCalled(name)])),
    begin: (index) => begin(sites[index]),
    skip: (index, error) => skip(file, sites[index], error),
    value(index, compute) {
      const site = sites[index];
      try {
        return begin(site) ? accept(site, compute()) : missingValue(site);
      } catch (error) {
        return skip(file, site, error);
      }
    },
    async awaited(index, compute) {
      const site = sites[index];
      if (!isLoading(site)) return compute();
      waitCount++;
      try {
        return begin(site) ? accept(site, await settle(compute())) : missingValue(site);
      } catch (error) {
        return skip(file, site, error);
      } finally {
        waitCount--;
      }
    },
  };
}

/** Waits until the code that is loading has got past every `await` that has a guard. */
async function untilLoaded() {
  do {
    await untilIdle();
  } while (waitCount > 0);
}

module.exports = { definitionsOnly, guardsFor, untilLoaded };
