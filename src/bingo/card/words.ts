// The words of a word format: tidying them as they are listed, and finding one however it is typed.
import { describeValue, fail } from '../../errors.js';
import { checkLimit, checkText } from '../../internal/checks.js';
import { cleanText, SOFT_HYPHEN, unquote } from '../../internal/text.js';

/** Limit: characters in the text of a card, or in one word of word bingo. */
export const MAX_CARD_TEXT = 100_000;

/** Rewrites a word so that two spellings of it become the same text. */
type Spelling = (word: string) => string;

/** How a list of words is taken. */
export interface WordPolicy {
  readonly trim: Spelling;
  /** No two words may be the same in this spelling. */
  readonly spell: Spelling;
}

export const NEW_WORDS: WordPolicy = { trim: trimWord, spell: plainSpelling };
/** A saved game must load unchanged, so its words are neither trimmed nor compared loosely. */
export const STORED_WORDS: WordPolicy = { trim: (word) => word, spell: strictSpelling };

/** Returns a copy of the words, once each is known to be text that differs from the others. */
export function checkWords(given: readonly unknown[], policy: WordPolicy): string[] {
  const wordBySpelling = new Map<string, string>();
  for (const each of given) {
    const word = checkWord(each, 'Each word', policy);
    const spelling = policy.spell(word);
    const earlier = wordBySpelling.get(spelling);
    if (earlier !== undefined) {
      const also = earlier === word ? '' : ` It is the same word as ${describeValue(earlier)}.`;
      fail('invalid-rules', `The word ${describeValue(each)} is listed twice.${also}`);
    }
    wordBySpelling.set(spelling, word);
  }
  return [...wordBySpelling.values()];
}

export function checkWord(
  given: unknown,
  name: 'Each word' | 'freeLabel',
  { trim }: WordPolicy,
): string {
  const text = checkText(given, name);
  checkLimit(text.length, MAX_CARD_TEXT, `characters in ${name === 'freeLabel' ? name : 'a word'}`);
  const word = trim(text);
  if (word === '') {
    const code = text.trim().charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    fail(
      'invalid-rules',
      `${name} must be some text, not only invisible characters such as U+${code}.`,
    );
  }
  return word;
}

/** A character that can be seen. */
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** Invisible characters that belong to the one before: variation selectors, joiners and the tags of a flag. */
const ATTACHED = /[\p{Variation_Selector}\p{Join_Control}\u{e0020}-\u{e007f}]/u;
const FIRST_TO_LAST_VISIBLE = /* @__PURE__ */ visiblePattern();

function visiblePattern(): RegExp {
  return new RegExp(`${VISIBLE.source}(?:.*${VISIBLE.source})?${ATTACHED.source}*`, 'su');
}

/** A word without the spaces, line ends and invisible characters that pasting leaves round it. */
export function trimWord(word: string): string {
  return FIRST_TO_LAST_VISIBLE.exec(word)?.[0] ?? '';
}

/** From the strictest to the loosest, so a list may hold both `a` and `A`, or `a-b` and `a - b`. */
const SPELLINGS: readonly Spelling[] = [
  strictSpelling,
  (word) => strictSpelling(word).toLowerCase(),
  plainSpelling,
  looseSpelling,
  (word) => looseSpelling(word).toLowerCase(),
];

/** For each list of words that has been searched, a table for each spelling that was needed. */
const tablesOfList = new WeakMap<readonly string[], Map<string, number>[]>();

/** A word's place in its list, from 1. Case and the style of punctuation count only if they decide. */
export function ballOfWord(text: string, words: readonly string[]): number | undefined {
  const tables = tablesOfList.get(words) ?? [];
  tablesOfList.set(words, tables);
  for (const [i, spell] of SPELLINGS.entries()) {
    tables[i] ??= tableOf(words, spell);
    const index = tables[i].get(spell(text));
    if (index !== undefined) return index + 1;
  }
  return undefined;
}

function strictSpelling(word: string): string {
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
function plainSpelling(word: string): string {
  return cleanText(trimWord(word).normalize())
    .replace(/[ʼ´`′‚‛]/g, "'")
    .replace(/[„‟«»″]/g, '"')
    .replace(/…/g, '...')
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replaceAll(SOFT_HYPHEN, '')
    .replace(/\s+/g, ' ');
}

/** Also ignores the quotes round a word, and how its dashes are spaced or doubled. */
function looseSpelling(word: string): string {
  return unquote(plainSpelling(word).replace(/ ?-+ ?/g, '-'));
}
