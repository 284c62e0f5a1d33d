// The program's standard streams, which also carry the launcher's events. Both directions are
// synchronous. Node's own readline and console work on top of these.
const fs = require('node:fs');
const { Readable, Writable } = require('node:stream');
const { writeAll } = require('../messages.cjs');

const INPUT = 0;
const OUTPUT = 1;
const ERROR_OUTPUT = 2;
const INPUT_NAMES = [INPUT, '/dev/stdin', '/dev/tty'];
const SCREEN_SIZE = { columns: 80, rows: 24 };
const CHUNK_BYTES = 4_096;
const LINE_FEED = 0x0a;

const { exit } = process;
const { readSync } = fs;

const print = (data) => writeAll(OUTPUT, data);
const announce = (event) => print(`\x1egridrules ${JSON.stringify(event)}\n`);

/** Ends the run. It never returns. */
function end(event, text) {
  announce({ event, text });
  process.removeAllListeners('exit');
  exit(0);
}

/** Gives the bytes of the next line that is typed, with its line feed. */
function waitForLine() {
  announce({ event: 'waits', for: 'line' });
  const chunks = [];
  do {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    const size = readSync(INPUT, chunk);
    // The input ends only if the grader has gone.
    if (size === 0) exit(0);
    chunks.push(chunk.subarray(0, size));
  } while (chunks.at(-1).at(-1) !== LINE_FEED);
  return Buffer.concat(chunks);
}

/** What is left of the last line, if the program read only part of it. */
let unread = Buffer.alloc(0);

/** Gives the rest of a line, or at most so many bytes of it. It waits for one if it must. */
function takeInput(maxBytes = Infinity) {
  if (unread.length === 0) unread = waitForLine();
  const taken = unread.subarray(0, maxBytes);
  unread = unread.subarray(taken.length);
  return taken;
}

class Keyboard extends Readable {
  fd = INPUT;
  isTTY = true;
  keepsAlive = true;

  /** Whether real input would keep the process alive. */
  get isListenedTo() {
    const isRead = this.readableFlowing || this.listenerCount('readable') > 0;
    return isRead && this.keepsAlive && !this.destroyed;
  }

  typeLine() {
    this.push(takeInput());
  }

  // A stream asks ahead of need, so this is no sign that the program is waiting.
  _read() {}

  setRawMode() {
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

/** It does not claim to be a terminal, so readline echoes nothing and Node adds no colours. */
function makeScreen() {
  const screen = new Writable({
    write(bytes, _, done) {
      print(bytes);
      done();
    },
  });
  for (const name of ['clearLine', 'clearScreenDown', 'cursorTo', 'moveCursor']) {
    screen[name] = () => true;
  }
  return Object.assign(screen, SCREEN_SIZE, { fd: OUTPUT });
}

/** The arguments are those of `fs.readSync`, after the descriptor. */
function readInto(buffer, start, count) {
  const options = typeof start === 'number' ? { offset: start, length: count } : start;
  const { offset = 0, length = buffer.byteLength - offset } = options ?? {};
  if (length === 0) return 0;
  return takeInput(length).copy(new Uint8Array(buffer.buffer, buffer.byteOffset + offset));
}

/** The input never ends, so neither does this. */
function readToEnd() {
  for (;;) takeInput();
}

function redirectFiles() {
  const forInput = {
    openSync: () => INPUT,
    closeSync: () => {},
    readSync: readInto,
    readFileSync: readToEnd,
    createReadStream: () => keyboard,
  };
  for (const [name, replacement] of Object.entries(forInput)) {
    const real = fs[name];
    fs[name] = (file, ...rest) =>
      INPUT_NAMES.includes(file) ? replacement(...rest) : real(file, ...rest);
  }
  const { writeSync } = fs;
  fs.writeSync = (file, ...rest) => writeSync(file === ERROR_OUTPUT ? OUTPUT : file, ...rest);
}

const keyboard = new Keyboard();

function installStreams() {
  const streams = { stdin: keyboard, stdout: makeScreen(), stderr: makeScreen() };
  for (const [name, value] of Object.entries(streams)) {
    Object.defineProperty(process, name, { value });
  }
  process.openStdin = () => keyboard.resume();
  redirectFiles();
}

module.exports = { announce, end, installStreams, keyboard, print, takeInput };
