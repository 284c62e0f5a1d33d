// Which of a student's files starts the game. A folder often also holds modules, tests, earlier
// attempts, and a copy of graphics.py.
import { basename } from 'node:path';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import { isFolder, stemOf } from '../files.js';
import type { Candidate } from '../languages/language.js';
import { namedSources, readSources, rootOf, type Source, type Submission } from '../submissions.js';

/** These need not be exact: they only decide which files are tried, and in what order. */
const MAIN_FUNCTION = /\b(?:void|int|fn|func|fun|auto)\s+main\s*\(/i;
const READS_INPUT = /input\s*\(|stdin|readline|prompt|getMouse|checkMouse/;
const IMPORT_LINE = /^.*\b(?:import|require)\b.*$/gm;
const GRAPHICS_LIBRARY = /^class GraphWin\b/m;

/** The ways to run a submission, likeliest first. */
export function findEntryPoints(
  submission: Submission,
  files: readonly string[],
  assignment: ParsedAssignment,
): Candidate[] {
  const root = rootOf(submission);
  const all = readSources(files, assignment).sort(byLikelihood);
  // A file that is handed in alone is the work, whatever it is called.
  if (!isFolder(submission.path)) return [{ main: all[0].path, others: [], root }];

  const mains =
    assignment.file === undefined ? likelyMains(all) : namedSources(all, assignment.file);
  return mains.map((main) => {
    // A second main function would not link. Java has no such trouble, and sorts its files out itself.
    const isPart = (other: Source): boolean =>
      other !== main &&
      other.language === main.language &&
      (other.language === 'java' || !MAIN_FUNCTION.test(other.text));
    return { main: main.path, others: all.filter(isPart).map(({ path }) => path), root };
  });
}

function byLikelihood(a: Source, b: Source): number {
  const isCalledMain = ({ path }: Source): boolean => /^(?:main|index)\./i.test(basename(path));
  return (
    Number(isLibraryOrTest(a)) - Number(isLibraryOrTest(b)) ||
    Number(isCalledMain(b)) - Number(isCalledMain(a)) ||
    b.text.length - a.text.length
  );
}

function isLibraryOrTest({ isTest, text }: Source): boolean {
  return isTest || GRAPHICS_LIBRARY.test(text);
}

function likelyMains(all: readonly Source[]): Source[] {
  const sources = all.filter((source) => !isLibraryOrTest(source));
  const imported = new Map(sources.map((source) => [source, namesImportedBy(source)]));
  const imports = (a: Source, b: Source): boolean =>
    a !== b && (imported.get(a)?.has(stemOf(b.path)) ?? false);

  function startsProgram(source: Source): boolean {
    const isScript = source.language === 'python' || source.language === 'javascript';
    if (!isScript) return MAIN_FUNCTION.test(source.text);
    const isModule = sources.some((other) => imports(other, source));
    const plays = READS_INPUT.test(source.text) || sources.some((other) => imports(source, other));
    return plays && (!isModule || source.text.includes('__main__'));
  }
  const mains = sources.filter(startsProgram);
  // In Java, a class called Tester or TestGame often holds the only main method.
  return mains.length > 0 ? mains : [all.find(({ text }) => MAIN_FUNCTION.test(text)) ?? all[0]];
}

function namesImportedBy({ text }: Source): Set<string> {
  return new Set((text.match(IMPORT_LINE) ?? []).flatMap((line) => line.split(/[^\w-]+/)));
}
