// Puts what the code threw into words.
const { basename } = require('node:path');
const { inspect } = require('node:util');
const { oneLine } = require('./channel.cjs');
const { Interruption } = require('./interruptions.cjs');

/** What the rewriter has put before a variable's name, as Node's messages show it. */
const REPORTED_READ = /\$gridrules\.read\(\.\.\.\)\./g;

/** The adapter must stop. `word` is `invalid`, `unrunnable` or `fault`, as in the protocol. */
class Stop extends Error {
  constructor(word, text) {
    super(text);
    this.word = word;
  }
}

/** The code is not what was asked for. `kind` is `missing` or `signature`. */
class Mismatch extends Error {
  constructor(kind, text) {
    super(text);
    this.kind = kind;
  }
}

/** A file is not valid JavaScript. */
class InvalidSource extends Error {
  constructor(reason, path, line) {
    const fileName = basename(path);
    super(`There is a SyntaxError on line ${line} of ${fileName}: ${reason}`);
    Object.assign(this, { reason, fileName, line });
  }
}

/** The paths of the student's files that have been run, starting with the main one. */
const studentPaths = new Set();

/** The innermost place in one of these files that an error passed through. */
function placeOf(error, paths = studentPaths) {
  if (!(error instanceof Error)) return undefined;
  const [, ...frames] = String(error.stack).split(/\n +at /);
  for (const frame of frames) {
    const path = [...paths].find((each) => frame.includes(`${each}:`));
    if (path) return { path, line: parseInt(frame.split(`${path}:`)[1], 10) };
  }
  return undefined;
}

function describePlace({ path, line }) {
  const [main] = studentPaths;
  return path === main ? `line ${line}` : `line ${line} of ${basename(path)}`;
}

/** Words that follow "the call", such as `threw TypeError on line 4: …`. */
function describeError(error, paths = studentPaths) {
  if (error instanceof Interruption || error instanceof Mismatch) return error.message;
  if (!(error instanceof Error)) return oneLine(`threw ${inspect(error)}`);
  const place = placeOf(error, paths);
  const where = place ? ` on ${describePlace(place)}` : '';
  return oneLine(
    `threw ${error.name}${where}: ${String(error.message).replace(REPORTED_READ, '')}`,
  );
}

module.exports = {
  describeError,
  describePlace,
  InvalidSource,
  Mismatch,
  placeOf,
  Stop,
  studentPaths,
};
