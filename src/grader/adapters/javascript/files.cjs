// Finds and reads the student's files.
const { readFileSync, statSync } = require('node:fs');
const { basename, dirname, join, resolve } = require('node:path');

const MAX_BYTES = 5_000_000;
const ENDINGS = ['', '.js', '.mjs', '.cjs', '.jsx', '.json', '/index.js'];

function isFile(path) {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_BYTES;
  } catch {
    return false;
  }
}

/** Gives the text of a file, without the meaning of a first line `#!`, or undefined if it has none. */
function readSource(path) {
  return isFile(path)
    ? new TextDecoder().decode(readFileSync(path)).replace(/^#!/, '//')
    : undefined;
}

/** A file's name in lower case, without its ending or a copy number such as `-2` or ` (1)`. */
function stemOf(path) {
  return basename(path)
    .toLowerCase()
    .replace(/(-\d+| ?\(\d+\))?(\.[cm]?js)?$/, '');
}

/**
 * The file that `specifier` names in the file `from`. Failing that, it is one of the `candidate`'s
 * files that has been moved, or renamed as Canvas does it: `lastfirst_12_345_board-2.js`.
 */
function locate(specifier, from, candidate) {
  const wanted = specifier.replace(/[?#].*/, '');
  const places = [resolve(dirname(from), wanted), join(candidate.root, wanted)];
  const exact = places
    .flatMap((place) => ENDINGS.map((ending) => place + ending))
    .find((path) => path !== from && isFile(path));
  if (exact) return resolve(exact);
  const stem = stemOf(wanted);
  return [candidate.main, ...candidate.others].find(
    (path) => path !== from && stemOf(path).replace(/^.*?_\d+_\d+_/, '') === stem,
  );
}

module.exports = { locate, readSource };
