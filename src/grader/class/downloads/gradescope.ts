// Gradescope has a folder submission_id for each submission, and a file that says whose it is:
//
//   submission_123:
//     :submitters:
//     - :name: student-1
//       :sid: '0042'
//       :email: student-1@example.com
//     :results: …
import { parseDocument, type ScalarTag } from 'yaml';
import { isList, isRecord } from '../../../internal/checks.js';
import { decodeLeniently } from '../../run/encoding.js';
import { checkSize, messageOf, UnreadableError } from '../../run/errors.js';
import { contentOf, filesOf, type Entry } from './entries.js';
import type { Expected, Recognised, Student } from './student.js';

/** Limit: lines of Gradescope's metadata, apart from results. */
const MAX_METADATA_LINES = 100_000;

const METADATA = 'submission_metadata.yml';
const SUBMISSION = /^submission_\d+$/;

interface Submitter {
  readonly name?: string;
  readonly sid?: string;
  readonly email?: string;
}

export async function readGradescope(
  entries: readonly Entry[],
  { encoding }: Expected,
): Promise<Recognised | undefined> {
  const metadata = entries.find(({ name, kind }) => name === METADATA && kind === 'file');
  if (!metadata) return undefined;
  let submitters = new Map<string, Submitter[]>();
  let cause = '';
  try {
    submitters = readSubmitters(decodeLeniently(await contentOf(metadata), encoding));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    cause = `: ${error.message}`;
  }
  const isSubmission = ({ name }: Entry): boolean => submitters.has(name) || SUBMISSION.test(name);
  const submissions = entries.filter(isSubmission);
  if (submissions.length === 0) return undefined;
  const unnamed = submissions.filter(({ name }) => !submitters.has(name)).map(({ name }) => name);
  const warning = `No student could be read from ${METADATA} for ${unnamed.join(', ')}${cause}.`;
  return {
    // Each member of a group is a student, with the group's work.
    students: submissions.flatMap((entry) =>
      (submitters.get(entry.name) ?? [{}]).map((submitter) => studentOf(entry, submitter)),
    ),
    others: entries.filter((entry) => entry !== metadata && !isSubmission(entry)),
    warnings: unnamed.length > 0 ? [warning] : [],
  };
}

function studentOf(folder: Entry, { name, sid, email }: Submitter): Student {
  return {
    name: name ?? email ?? folder.name,
    platform: 'Gradescope',
    label: name ?? '',
    id: sid,
    email,
    files: () => filesOf(folder),
  };
}

/** Ruby writes a name in this way if it does not know the name's encoding. */
const BINARY: ScalarTag = {
  tag: '!binary',
  resolve: (base64) => Buffer.from(base64, 'base64').toString(),
};

/** The submitters of each folder that has any. @throws `UnreadableError` */
export function readSubmitters(yaml: string): Map<string, Submitter[]> {
  const found = Object.entries(parse(withoutResults(yaml))).map(([folder, submission]) => {
    const list = field(submission, 'submitters');
    const submitters = (isList(list) ? list : []).map((each) => ({
      name: textOf(each, 'name'),
      sid: textOf(each, 'sid'),
      email: textOf(each, 'email'),
    }));
    return [folder, submitters] as const;
  });
  return new Map(found.filter(([, submitters]) => submitters.length > 0));
}

/** The failsafe schema reads every value as text, so a student number keeps its zeros. */
function parse(yaml: string): object {
  const document = parseDocument(yaml, {
    schema: 'failsafe',
    customTags: ['null', BINARY],
    // The check takes quadratic time.
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  try {
    if (document.errors.length > 0) throw document.errors[0];
    return (document.toJS() ?? {}) as object;
  } catch (error) {
    throw new UnreadableError(`it is not valid YAML (${messageOf(error)})`);
  }
}

/** Ruby writes a colon before a key that is a symbol. */
function field(value: unknown, key: string): unknown {
  return isRecord(value) ? (value[`:${key}`] ?? value[key]) : undefined;
}

function textOf(value: unknown, key: string): string | undefined {
  const text = field(value, key);
  return typeof text === 'string' && text.trim() !== '' ? text.trim() : undefined;
}

const KEY = /^( *)["']?:?(\w+)["']? *:(?:\s|$)/;

/** Drops what is under the keys of results, which in a large class is too much to parse. */
function withoutResults(yaml: string): string {
  const kept: string[] = [];
  let resultsIndent: number | undefined;
  for (const [line] of yaml.matchAll(/[^\r\n]+/g)) {
    const key = KEY.exec(line);
    if (key && key[1].length <= (resultsIndent ?? Infinity)) {
      resultsIndent = ['results', 'history'].includes(key[2]) ? key[1].length : undefined;
    }
    if (resultsIndent === undefined) kept.push(line);
    checkSize(kept.length, MAX_METADATA_LINES, 'lines');
  }
  return kept.join('\n');
}
