// Finding the assignment's wordings in what a program prints. Letter case and spacing are ignored.
// A doubt goes to the student: text that is required may be part of a word, as "tie" is of "tied",
// but text that is forbidden counts only as whole words on one line.
import { cleanText } from '../../internal/text.js';

const SPECIAL_CHARACTER = /[\\^$.*+?()[\]{}|/]/g;
const WORD = /[\p{L}\p{N}]+/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const DIGIT = /\d/;
/** "Press Enter", but not "type a move and press Enter". */
const PRESS_A_KEY =
  /(?<!\b(?:and|then) )\b(?:press|hit|push|tap)\W+(?:the |a |any )?\W?(?:enter|return|key)\b/i;
const TO_GO_ON =
  /\b(?:enter|anything|click|anywhere)\W+to (?:continue|go on|start|begin|retry|try again)\b/i;

/** The phrase's characters with `gap` between them, and not in the middle of a run of `joined`. */
function patternOf(phrase: string, gap: string, joined: RegExp): RegExp {
  const characters = Array.from(cleanText(phrase).replace(/\s/g, ''));
  const body = characters.map((each) => each.replace(SPECIAL_CHARACTER, '\\$&')).join(gap);
  const before = joined.test(characters[0]) ? `(?<!${joined.source})` : '';
  const after = joined.test(characters[characters.length - 1]) ? `(?!${joined.source})` : '';
  return new RegExp(before + body + after, 'giu');
}

function findAll(text: string, pattern: RegExp): { start: number; end: number }[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

/** A number is never part of a longer one, so "to 100" is not found in "to 1000". */
function findRequired(text: string, phrases: readonly string[]): { start: number; end: number }[] {
  return phrases.flatMap((phrase) => findAll(text, patternOf(phrase, '\\s*', DIGIT)));
}

export function saysAny(text: string, phrases: readonly string[]): boolean {
  return findRequired(text, phrases).length > 0;
}

/** One of the `wrong` phrases that the text has, other than inside a `right` one: "nobody wins" has "wins". */
export function findWrong(
  text: string,
  wrong: readonly string[],
  right: readonly string[],
): string | undefined {
  const excused = findRequired(text, right);
  return wrong.find((phrase) =>
    findAll(text, patternOf(phrase, '[ \\t]*', WORD_CHARACTER)).some(
      ({ start, end }) => !excused.some((span) => span.start <= start && end <= span.end),
    ),
  );
}

/** Whether it has three different letters together, which a row of a board seldom has. */
export function hasWords(line: string): boolean {
  return lowerCaseWords(line).some((word) => new Set(word.match(/\p{L}/gu)).size >= 3);
}

/** Whether the text ends by asking for a key or a click that only lets the program go on. */
export function endsInPause(text: string): boolean {
  const prompt = lastLineOf(text);
  return PRESS_A_KEY.test(prompt) || TO_GO_ON.test(prompt);
}

export function lastLineOf(output: string): string {
  const text = output.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1);
}

export function replaceWords(text: string, replace: (word: string) => string): string {
  return text.replace(WORD, replace);
}

export function lowerCaseWords(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** Lines that a program has printed. Two count as the same if only their numbers and marks differ. */
export class KnownLines {
  private readonly known = new Set<string>();
  private readonly marks: readonly string[];

  constructor(marks: readonly string[]) {
    this.marks = marks.map((mark) => mark.toLowerCase());
  }

  add(text: string): void {
    for (const line of text.split('\n')) this.known.add(this.keyOf(line));
  }

  /** The text without the lines that are known. */
  removeFrom(text: string): string {
    const lines = text.split('\n');
    return lines.filter((line) => !this.known.has(this.keyOf(line))).join('\n');
  }

  private keyOf(line: string): string {
    const isVariable = (word: string): boolean => /^\d+$/.test(word) || this.marks.includes(word);
    return lowerCaseWords(line)
      .map((word) => (isVariable(word) ? '#' : word))
      .join(' ');
  }
}
