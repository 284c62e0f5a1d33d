// When two spellings are of one name, login or group.
import { cleanText } from '../../../internal/text.js';
import { keyOf } from './sheet.js';

/** A login, an address or a number. Its punctuation counts, but not its case or a number's leading zeros. */
export function identifierKey(text: string): string {
  return cleanText(text)
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, '');
}

/** "Last, First, Jr." may also be written "First Last Jr.". */
export function ordersOf(name: string): string[] {
  const [last, first, ...suffixes] = name.split(',');
  return name.includes(',') ? [name, [first, last, ...suffixes].join(' ')] : [name];
}

function wordsOf(name: string): string[] {
  return cleanText(name)
    .normalize()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(keyOf)
    .filter(Boolean);
}

/** How many letters and digits come before the end of each word. */
function wordEnds(name: string): number[] {
  let length = 0;
  return wordsOf(name).map((word) => (length += word.length));
}

/** What a browser puts after the name of a second download. It is no part of a student's name. */
const COPY_NUMBER = /\(\d+\)$/;

/**
 * Whether `written` is `name`. It may run words together, as platforms do, but not part them
 * elsewhere: "annlee" may be Ann Lee, but "anna_lee" is not Ann Alee, and "kim-2" is not kim2.
 */
export function isSpeltAs(written: string, name: string): boolean {
  const ends = wordEnds(name);
  return (
    keyOf(written) === keyOf(name) &&
    wordEnds(written).every((end) => ends.includes(end)) &&
    COPY_NUMBER.test(written) === COPY_NUMBER.test(name)
  );
}

const IGNORING_ACCENTS = new Intl.Collator('en', { sensitivity: 'base' });

/** Platforms, unzip tools and spreadsheets may drop or garble a letter that is not in ASCII. */
function asciiOf(key: string): string {
  return key.replace(/[^a-z\d]/g, '');
}

/**
 * Whether `written` may be `name`, starting at another word or with its accents lost. That is too
 * weak to find a row by, but a row that was found by an id is not doubted for it.
 */
export function isAlike(written: string, name: string): boolean {
  const words = wordsOf(name);
  const rotations = words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(''));
  const key = keyOf(written);
  return rotations.some(
    (rotation) =>
      IGNORING_ACCENTS.compare(key, rotation) === 0 ||
      (asciiOf(key) !== '' && asciiOf(key) === asciiOf(rotation)),
  );
}

/** Moodle escapes a group's name as HTML, and then drops these characters from the folder's name. */
const DROPPED_BY_MOODLE = /&?(?:amp|lt|gt|quot|#039);|[&<>"`|':\\/]/g;

/** All else in a group's name counts, so "Team 1-1" is not "Team 11". */
export function groupKey(name: string): string {
  return cleanText(name)
    .normalize()
    .replace(DROPPED_BY_MOODLE, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}
