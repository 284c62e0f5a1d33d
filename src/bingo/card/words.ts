// Finding a typed word in the list of a word format, however its case and punctuation were typed.
import { cleanText, unquote } from '../../internal/text.js';

/** Rewrites a word so that two spellings of it become the same text. */
type Spelling = (word: string) => string;

/** From the strictest to the loosest, so a list may hold both `it's` and `it’s`, or `a` and `A`. */
const SPELLINGS: readonly Spelling[] = [
  strictSpelling,
  (word) => strictSpelling(word).toLowerCase(),
  withPlainPunctuation,
  (word) => withPlainPunctuation(word).toLowerCase(),
];

/** For each list of words that has been searched, a table for each spelling that was needed. */
const tablesOfList = new WeakMap<readonly string[], Map<string, number>[]>();

/** The index of a word, or -1. Case and the style of punctuation count only if they decide. */
export function findWord(text: string, words: readonly string[]): number {
  const tables = tablesOfList.get(words) ?? [];
  tablesOfList.set(words, tables);
  for (const [i, spell] of SPELLINGS.entries()) {
    tables[i] ??= tableOf(words, spell);
    const index = tables[i].get(spell(text));
    if (index !== undefined) return index;
  }
  return -1;
}

/** No two words of a list may be the same in this spelling. */
export function strictSpelling(word: string): string {
  return word.trim().normalize();
}

/** Whether two texts differ at most in case and the style of their punctuation. */
export function isSameWord(one: string, other: string): boolean {
  return SPELLINGS.some((spell) => spell(one) === spell(other));
}

/** From each spelling to the index of the first word that has it. */
function tableOf(words: readonly string[], spell: Spelling): Map<string, number> {
  const table = new Map<string, number>();
  for (const [index, word] of words.entries()) {
    const key = spell(word);
    if (!table.has(key)) table.set(key, index);
  }
  return table;
}

/** Undoes what word processors and phones do to apostrophes, quotes, dashes, dots and spaces. */
function withPlainPunctuation(word: string): string {
  const plain = cleanText(word.normalize())
    .replace(/[ʼ´`′‚‛]/g, "'")
    .replace(/[„‟«»″]/g, '"')
    .replace(/…/g, '...')
    .replace(/\s+/g, ' ')
    .replace(/ ?[\p{Dash_Punctuation}−]+ ?/gu, '-');
  return unquote(plain);
}
