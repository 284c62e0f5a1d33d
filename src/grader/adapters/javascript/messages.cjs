// What passes between the adapter and the grader, and how an error is put into words. Requests come
// on descriptor 3 and replies go on 4, so nothing that is printed can be taken for one.
const { readSync, writeSync } = require('node:fs');
const { basename } = require('node:path');
const { StringDecoder } = require('node:string_decoder');
const { inspect } = require('node:util');
const { Interruption } = require('./interruptions.cjs');

const REQUESTS = 3;
const REPLIES = 4;
const CHUNK_BYTES = 65_536;
const MS_BETWEEN_FLUSHES = 50;
const MAX_NOTES = 3;
const MAX_TEXT_LENGTH = 600;

const { now } = Date;
const batches = process.env.GRIDRULES_BATCH === '1';
const notes = new Set();
let isServing = false;
let unsent = '';
let lastFlush = now();

function writeAll(descriptor, data) {
  let rest = Buffer.from(data);
  while (rest.length > 0) rest = rest.subarray(writeSync(descriptor, rest));
}

function flush() {
  writeAll(REPLIES, unsent);
  unsent = '';
  lastFlush = now();
}

function say(word, text) {
  unsent += text === undefined ? `@gridrules ${word}\n` : `@gridrules ${word} ${text}\n`;
  flush();
}

const oneLine = (text) => text.replace(/\s*[\r\n]\s*/g, ' ').slice(0, MAX_TEXT_LENGTH);

function note(text) {
  if (isServing || notes.size === MAX_NOTES || notes.has(text)) return;
  notes.add(text);
  say('note', oneLine(text));
}

function reply(request, outcome) {
  const isOnlyValue = Object.keys(outcome).length === 1 && 'value' in outcome;
  const text = isOnlyValue ? `= ${JSON.stringify(outcome.value)}` : `: ${JSON.stringify(outcome)}`;
  unsent += `@gridrules ${request.id} ${text}\n`;
  if (!batches || request.flush || now() - lastFlush >= MS_BETWEEN_FLUSHES) flush();
}

function* readRequests() {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  const decoder = new StringDecoder();
  let unfinished = '';
  isServing = true;
  for (;;) {
    flush();
    const size = readSync(REQUESTS, chunk);
    if (size === 0) return;
    const lines = (unfinished + decoder.write(chunk.subarray(0, size))).split('\n');
    unfinished = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

// Errors.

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
  note,
  oneLine,
  placeOf,
  readRequests,
  reply,
  say,
  Stop,
  studentPaths,
  writeAll,
};
