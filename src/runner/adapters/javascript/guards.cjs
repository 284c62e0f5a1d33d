// The guards that rewritten code calls around its statements and declarations. While a file loads
// or a constructor runs, they let the code go on after a failure. At other times they do nothing.
const { note } = require('./channel.cjs');
const { doubt, noteCutShort } = require('./doubts.cjs');
const { describeError, describePlace } = require('./errors.cjs');
const { Interruption, resume, state, tick } = require('./interruptions.cjs');
const { namesIn } = require('./names.cjs');
const { isObject, valueOf } = require('./scopes.cjs');
const { relyOn, standInFor, takeReliance } = require('./stand-ins.cjs');
const { settle } = require('./time.cjs');

const definitionsOnly = process.env.GRIDRULES_DEFINITIONS_ONLY === '1';

const isLoading = (site) => state.phase === 'loading' && site.place !== 'constructor';

/** Says whether the code at a site should be run. */
function begin(site) {
  if (!isLoading(site)) return true;
  if (site.place === 'file') resume();
  takeReliance();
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
  if (error instanceof Interruption) {
    const line = file.source.slice(0, site.start).split('\n').length;
    const place = describePlace({ path: file.path, line });
    note(`While your code was loading, ${place} ${error.message}, so the grader skipped it.`);
  } else if (takeReliance() === undefined) {
    note(`While it was loading, your code ${describeError(error)}`);
  }
}

/** A loop that was stopped may have been filling a table. */
function doubtTables(file, site) {
  for (const name of namesIn(file.source.slice(site.start, site.end)).written) {
    if (isObject(valueOf(name))) doubt([name], name);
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
    doubtTables(file, site);
    if (state.phase === 'constructing') relyOn('a constructor that kept running');
  }
  if (isLoading(site)) reportSkip(file, site, error);
  return missingValue(site);
}

function accept(site, value) {
  if (!isLoading(site)) return value;
  if (site.isPattern && (value === undefined || value === null)) return missingValue(site);
  const origin = takeReliance();
  if (origin) doubt(site.names, origin);
  return value;
}

/** The guards for one file. Each takes the index of a site, which `rewrite` has described. */
function guardsFor(file) {
  const { sites } = file.program;
  return {
    tick,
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
      if (site.place !== 'file') return compute();
      try {
        return begin(site) ? accept(site, await settle(compute())) : missingValue(site);
      } catch (error) {
        return skip(file, site, error);
      }
    },
  };
}

module.exports = { guardsFor };
