// All that passes between the launcher and the grader. Both directions are synchronous.
const { readSync } = require('node:fs');
const { writeAll } = require('../channel.cjs');

const INPUT = 0;
const OUTPUT = 1;
const CHUNK_BYTES = 4_096;
const LINE_FEED = 0x0a;

const { exit } = process;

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

module.exports = { announce, end, INPUT, OUTPUT, print, waitForLine };
