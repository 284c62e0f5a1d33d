// Gradescope has a folder submission_id for each submission, and a file that says whose it is.
import { decodeLeniently } from '../../run/encoding.js';
import { contentOf, ifReadable, type Entry } from './entries.js';
import { plainStudent, type Recognised, type Student } from './student.js';
import { readSubmitters, type Submitter } from './submitters.js';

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
