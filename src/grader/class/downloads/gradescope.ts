// Gradescope has a folder submission_id for each submission, and a file that says whose it is.
import { decodeLeniently } from '../../run/encoding.js';
import { checkSize } from '../../run/errors.js';
import { contentOf, ifReadable, type Entry } from './entries.js';
import { plainStudent, type Recognised, type Student } from './student.js';

const METADATA = 'submission_metadata.yml';
const SUBMISSION = /^submission_\d+$/;

export function readGradescope(entries: readonly Entry[]): Recognised | undefined {
  const metadata = entries.find(({ name, isFolder }) => name === METADATA && !isFolder);
  if (!metadata) return undefined;
  const [upload] = metadata.uploads();
  const submitters =
    ifReadable(() => readSubmitters(decodeLeniently(contentOf(upload)))) ??
    new Map<string, Submitter[]>();
  const isSubmission = ({ name }: Entry): boolean => submitters.has(name) || SUBMISSION.test(name);
  const submissions = entries.filter(isSubmission);
  if (submissions.length === 0) return undefined;
  const unnamed = submissions.filter(({ name }) => !submitters.has(name)).map(({ name }) => name);
  return {
    students: submissions.flatMap((entry) => studentsOf(entry, submitters.get(entry.name))),
    others: entries.filter((entry) => entry !== metadata && !isSubmission(entry)),
    warnings:
      unnamed.length > 0
        ? [`No student could be read from ${METADATA} for ${unnamed.join(', ')}.`]
        : [],
  };
}

/** Each member of a group is a student, with the group's work. */
function studentsOf(entry: Entry, submitters: readonly Submitter[] | undefined): Student[] {
  if (!submitters) return [plainStudent(entry.name, entry)];
  return submitters.map(({ name = '', sid = '', email = '' }) => ({
    name: name || email || entry.name,
    platform: 'Gradescope',
    id: sid || undefined,
    aliases: [sid, email, name],
    uploads: entry.uploads,
  }));
}

// Reads this much of Gradescope's YAML, and skips the rest by its indentation:
//
//   submission_123:
//     :submitters:
//     - :name: student-1
//       :sid: '0042'
//       :email: student-1@example.com

/** Limit: lines of Gradescope's metadata, apart from results. */
const MAX_METADATA_LINES = 500_000;

export type Submitter = Partial<Record<string, string>>;

interface Line {
  /** The column of its text, after any dash. */
  readonly indent: number;
  readonly startsItem: boolean;
  readonly text: string;
}

/** A key with its value, and the deeper lines that follow it. */
interface Pair {
  readonly key: string;
  readonly value: string;
  readonly startsItem: boolean;
  readonly below: Line[];
}

const INDENT = /^[ \t]*(-[ \t]+)?/;
/** Ruby writes a colon before a key that is a symbol. */
const KEY = /^["']?:?([\w.-]+)["']?[ \t]*:(?:\s+|$)/;
const RESULTS_KEY = /^:?(?:results|history):/;
const SKIPPED = /^(?:$|#|---|\.\.\.|%)/;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/g;
const BLOCK_START = /^[|>][+-]? /;

/** The submitters of each folder that has any. */
export function readSubmitters(yaml: string): Map<string, Submitter[]> {
  const found = new Map<string, Submitter[]>();
  for (const submission of pairsOf(withoutResults(linesOf(yaml)))) {
    const list = pairsOf(submission.below).find(({ key }) => key === 'submitters');
    const submitters = itemsOf(pairsOf(list?.below ?? []));
    if (submitters.length > 0) found.set(submission.key, submitters);
  }
  return found;
}

function* linesOf(yaml: string): Generator<Line> {
  for (const [line] of yaml.matchAll(/[^\r\n]+/g)) {
    const indent = INDENT.exec(line)?.[0] ?? '';
    const text = line.slice(indent.length).trimEnd();
    if (SKIPPED.test(text)) continue;
    yield { indent: indent.length, startsItem: indent.includes('-'), text };
  }
}

/** Drops what is under the keys of results, which in a large class runs to millions of lines. */
function withoutResults(lines: Iterable<Line>): Line[] {
  const kept: Line[] = [];
  let resultsIndent = Infinity;
  for (const line of lines) {
    if (line.indent > resultsIndent) continue;
    resultsIndent = RESULTS_KEY.test(line.text) ? line.indent : Infinity;
    kept.push(line);
    checkSize(kept.length, MAX_METADATA_LINES, 'lines');
  }
  return kept;
}

/** The keys that are no deeper than the first. */
function pairsOf(lines: readonly Line[]): Pair[] {
  const pairs: Pair[] = [];
  for (const line of lines) {
    const match = line.indent <= lines[0].indent ? KEY.exec(line.text) : null;
    if (match) {
      const value = line.text.slice(match[0].length);
      pairs.push({ key: match[1], value, startsItem: line.startsItem, below: [] });
    } else {
      pairs.at(-1)?.below.push(line);
    }
  }
  return pairs;
}

function itemsOf(pairs: readonly Pair[]): Submitter[] {
  const items: Map<string, string>[] = [];
  for (const { key, value, startsItem, below } of pairs) {
    if (startsItem) items.push(new Map());
    items.at(-1)?.set(key, scalar([value, ...below.map(({ text }) => text)].join(' ').trim()));
  }
  return items.map((item) => Object.fromEntries(item));
}

function scalar(text: string): string {
  const single = /^'(.*)'(?: +#.*)?$/.exec(text);
  if (single) return single[1].replaceAll("''", "'");
  const double = /^"(.*)"(?: +#.*)?$/.exec(text);
  if (double) return double[1].replace(ESCAPE, unescaped);
  const binary = /^!!?binary \S+ (.*)/.exec(text);
  if (binary) return Buffer.from(binary[1], 'base64').toString();
  const plain = text.replace(BLOCK_START, '').split(' #')[0].trim();
  return plain === '~' || plain === 'null' ? '' : plain;
}

function unescaped(escape: string): string {
  const isCode = escape.length > '\\x'.length;
  return isCode ? String.fromCodePoint(parseInt(escape.slice('\\x'.length), 16)) : escape[1];
}
