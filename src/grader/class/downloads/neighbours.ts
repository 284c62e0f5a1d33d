// A source file that is graded by itself needs some of the files around it, but they may as well be
// a whole home folder. So it gets those that it names, those that they name, and a page that loads it.
import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { normaliseNames } from '../../assignment/values.js';
import { isWithin } from '../../run/files.js';
import {
  diskEntry,
  endingOf,
  filesOf,
  followed,
  isClutter,
  needsOpening,
  peek,
  type Entry,
} from './entries.js';
import { shortNameOf } from './plain.js';
import { isSource, stemsUsedIn, type Expected } from './student.js';

/** Files that may name others, though they are not programs: pages, and the headers of C and C++. */
const NAMES_OTHERS = ['.html', '.h', '.hpp'];
/** A string that leads up to another folder, as in `require('../lib/rules')`. */
const PATH_UPWARDS = /["']((?:\.\.\/)+[^"'\n]*[^"'\n./])["']/g;

/** `main` comes first. The names are relative to the folder that holds them all. */
export async function withNeighbours(main: Entry, expected: Expected): Promise<Entry[]> {
  const found = new Map([[pathOf(main), main]]);
  const besideMain = besideIt(main);
  for (const page of besideMain.filter(({ name }) => endingOf(name) === '.html')) {
    if ((await peek(page)).includes(main.name)) found.set(pathOf(page), page);
  }
  // A map's iterator also visits what is added on the way.
  for (const [path, file] of found) {
    if (!isSource(file, expected) && !NAMES_OTHERS.includes(endingOf(path))) continue;
    const text = await peek(file);
    const isBesideMain = dirname(path) === dirname(pathOf(main));
    const near = isBesideMain ? besideMain : [...besideMain, ...besideIt(file)];
    for (const named of [...namedIn(text, near), ...above(text, path)].flatMap((each) =>
      filesOf(each),
    )) {
      if (!needsOpening(named.name) && !found.has(pathOf(named))) found.set(pathOf(named), named);
    }
  }
  let root = dirname(pathOf(main));
  for (const path of found.keys()) while (!isWithin(path, root)) root = dirname(root);
  return [...found].map(([path, file]) => ({
    ...file,
    name: relative(root, path).replaceAll(sep, '/'),
  }));
}

function pathOf({ path = '' }: Entry): string {
  return path;
}

function besideIt(file: Entry): Entry[] {
  const entries = diskEntry(dirname(pathOf(file))).children();
  return entries.filter((entry) => !isClutter(entry)).map(followed);
}

function namedIn(text: string, entries: readonly Entry[]): Entry[] {
  const stems = new Set(stemsUsedIn(text));
  return entries.filter(
    (entry) =>
      stems.has(normaliseNames(shortNameOf(entry))) ||
      (entry.kind === 'file' && text.includes(entry.name)),
  );
}

/** `text` is that of the file at `path`. */
function above(text: string, path: string): Entry[] {
  return Array.from(text.matchAll(PATH_UPWARDS), ([, name]) => resolve(dirname(path), name))
    .flatMap((target) => [target, `${target}.js`])
    .filter((target) => existsSync(target))
    .map((target) => diskEntry(target));
}
