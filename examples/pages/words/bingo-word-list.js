// Reads a list of words as people type it, or paste it from a document or a spreadsheet.

/** What a document puts before an item: "• ", "- ", "1) ", or "1." and a tab. Word's bullet is U+F0B7. */
const BULLET = /^\s*(?:(?:[-–*•◦▪●·\uf0b7]|\d+\))\s+|\d+\.\t)/;
/** "3. " may number an item, or be part of it, as in "3. Oktober". */
const NUMBERED = /^(\d+)\.\s+(.*)/;
const VISIBLE = /[^\s\p{Control}\p{Format}]/u;

// A cell runs up to the next separator, unless a spreadsheet has put it in quotes.
const BETWEEN_LINES_OR_TABS = / *"((?:[^"]|"")*)" *(?=[\n\t]|$)|[^\n\t]+/g;
const BETWEEN_COMMAS = / *"((?:[^"]|"")*)" *(?=,|$)|[^,，、]+/g;
const BETWEEN_COMMAS_OUTSIDE_NUMBERS = / *"((?:[^"]|"")*)" *(?=,|$)|(?:\d,(?=\d)|[^,，、])+/g;

/** A list is numbered if at least half of its lines are a new item with the next number. */
function withoutNumbering(lines) {
  const items = lines.map((line) => NUMBERED.exec(line));
  const countingOn = items.filter((item, index) => {
    const before = items[index - 1];
    return item && before && item[1] - before[1] === 1 && item[2] !== before[2];
  });
  if (countingOn.length < lines.length / 2) return lines;
  return lines.map((line) => line.replace(NUMBERED, '$2'));
}

/** A line is a phrase, so commas split only a list that is one line. */
function cellPattern(text) {
  if (/[\n\t]/.test(text)) return BETWEEN_LINES_OR_TABS;
  // "10, 1,000" is two numbers, and "1,2,3" is three.
  return text.includes(', ') ? BETWEEN_COMMAS_OUTSIDE_NUMBERS : BETWEEN_COMMAS;
}

function cellsOf(list) {
  const lines = list
    .split(/[\r\n]/)
    .map((line) => line.replace(BULLET, '').trim())
    .filter((line) => VISIBLE.test(line));
  const text = withoutNumbering(lines).join('\n');
  return [...text.matchAll(cellPattern(text))]
    .map(([cell, quoted]) => quoted?.replaceAll('""', '"') ?? cell)
    .map((cell) => cell.replace(/\s+/g, ' ').trim().normalize())
    .filter((cell) => VISIBLE.test(cell));
}

/**
 * The different words of a list, and those that it repeats. Capitals make no difference. Words that
 * only look alike, such as "you're" and "you’re", are left for `wordBingo` to refuse by name.
 */
export function readWordList(list) {
  const words = new Map();
  const repeats = new Set();
  for (const word of cellsOf(list)) {
    const key = word.toLowerCase();
    if (words.has(key)) repeats.add(words.get(key));
    else words.set(key, word);
  }
  return { words: [...words.values()], repeats: [...repeats] };
}
