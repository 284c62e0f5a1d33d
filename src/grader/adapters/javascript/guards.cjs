// The guards that rewritten code calls around its statements and declarations. While a file loads
// or a constructor runs, they let the code go on after a failure. At other times they do nothing.
const { note } = require('./channel.cjs');
const {
  doubt,
  doubtTables,
  doubtUndeclared,
  noteCutShort,
  reviewLastCode,
} = require('./doubts.cjs');
const { describeError, describePlace } = require('./errors.cjs');
const { Interruption, resume, state, tick } = require('./interruptions.cjs');
const { relyOn, standInFor, takeReliance } = require('./stand-ins.cjs');
const { settle, untilIdle } = require('./time.cjs');

const definitionsOnly = process.env.GRIDRULES_DEFINITIONS_ONLY === '1';

/** How many guarded statements are held up by an `await`. */
let waitCount = 0;

const sourceAt = (file, site) => file.source.slice(site.start, site.end);
const isLoading = (site) => state.phase === 'loading' && site.place !== 'constructor';

/** Says whether the code at a site should be run. */
function begin(file, site) {
  if (!isLoading(site)) return true;
  if (site.place === 'file') resume();
  reviewLastCode(sourceAt(file, site));
  if (!definitionsOnly || site.isDefinition) return true;
  noteCutShort();
  return false;
}

function maySkip(site, error) {
  // A site that fails twice is in a loop, which will stop only if the failure reaches it.
  if (state.phase === 'calling' || state.skipped.has(site)) return false;
  return isLoading(site) || error instanceof Interruption;
}

function reportSkip(file, site, error) {
  noteCutShort();
  doubtUndeclared(sourceAt(file, site));
  if (error instanceof Interruption) {
    const line = file.source.slice(0, site.start).split('\n').length;
    const place = describePlace({ path: file.path, line });
    note(`While your code was loading, ${place} ${error.message}, so the grader skipped it.`);
  } else if (takeReliance() === undefined) {
    note(`While it was loading, your code ${describeError(error)}`);
  }
}

/** A stand-in for the value that a site did not give. */
function missingValue(site) {
  const origin = site.names[0] ?? 'input';
  if (isLoading(site)) doubt(site.names, origin);
  return standInFor(origin);
}

function skip(file, site, error) {
  if (!maySkip(site, error)) throw error;
  state.skipped.add(site);
  resume();
  if (error instanceof Interruption && error.kind === 'endless') {
    doubtTables(sourceAt(file, site));
    if (state.phase === 'constructing') relyOn('a constructor that kept running');
  }
  if (isLoading(site)) reportSkip(file, site, error);
  return missingValue(site);
}

function accept(site, value) {
  if (!isLoading(site)) return value;

  const origin = takeReliance();
  if (origin) doubt(site.names, origin);
  return value;
}

/** The guards for one file. Each takes the index of a site, which `rewrite` has described. */
function guardsFor(file) {
  const { sites } = file.program;
  return {
    tick,
    begin: (index) => begin(file, sites[index]),
    skip: (index, error) => skip(file, sites[index], error),
    value(index, compute) {
      const site = sites[index];
      try {
        return begin(file, site) ? accept(site, compute()) : missingValue(site);
      } catch (error) {
        return skip(file, site, error);
      }
    },
    async awaited(index, compute) {
      const site = sites[index];
      if (!isLoading(site)) return compute();
      waitCount++;
      try {
        return begin(file, site) ? accept(site, await settle(compute())) : missingValue(site);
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
