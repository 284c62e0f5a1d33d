// Reads a list of words as people paste it, from a document or a spreadsheet.

/** What a document puts before an item: "• ", "- ", "1. " or "1) ". Word's own bullet is U+F0B7. */
const BULLET = /^\s*(?:[-–*•◦▪●·\uf0b7]|\d+[.)])\s+/;
/** A cell runs up to the next separator, unless a spreadsheet has put it in quotes. */
const CELL = / *"((?:[^"]|"")*)" *(?=[\n\t]|$)|[^\n\t]+/g;
const CELL_BETWEEN_COMMAS = / *"((?:[^"]|"")*)" *(?=[\n,]|$)|[^\n,，、]+/g;

/** With no more commas than lines, the commas belong to the items, as in "1,000" or "Yes, but". */
function usesCommas(lines) {
  const text = lines.join('\n');
  if (text.includes('\t')) return false;
  const commas = text.match(/[,，、]/g) ?? [];
  return lines.length === 1 || commas.length > lines.length;
}

function cellsOf(text) {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.replace(BULLET, '').trim())
    .filter((line) => line !== '');
  const matches = lines.join('\n').matchAll(usesCommas(lines) ? CELL_BETWEEN_COMMAS : CELL);
  return [...matches]
    .map(([cell, quoted]) => quoted?.replaceAll('""', '"') ?? cell)
    .map((cell) => cell.replace(/\s+/g, ' ').trim().normalize())
    .filter((cell) => keyOf(cell) !== '');
}

/** Equal for words that look the same but for their capitals, since `wordBingo` refuses repeats. */
function keyOf(word) {
  return word
    .replace(/[‘’‚‛ʼ´`′„‟«»″“”"]/g, "'")
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/…/g, '...')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** The different words of a list, and those that it repeats. Capitals make no difference. */
export function readWordList(text) {
  const words = new Map();
  const repeats = new Set();
  for (const word of cellsOf(text)) {
    const key = keyOf(word);
    if (words.has(key)) repeats.add(words.get(key));
    else words.set(key, word);
  }
  return { words: [...words.values()], repeats: [...repeats] };
}
