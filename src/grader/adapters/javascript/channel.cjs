// Requests come on descriptor 3 and replies go on 4, so nothing that is printed can be taken for one.
const { readSync, writeSync } = require('node:fs');
const { StringDecoder } = require('node:string_decoder');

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

module.exports = { note, oneLine, readRequests, reply, say, writeAll };
