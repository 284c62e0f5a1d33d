import { dirname } from 'node:path';
import type { ParsedAssignment } from '../assignment/parsed.js';
import { normaliseNames } from '../assignment/values.js';
import type { Report } from '../results.js';
import type { Suite } from '../suite.js';
import { Attempt } from './attempt.js';
import { isFolder, stemOf } from './files.js';
import type { Grader, Workspace } from './grader.js';
import { Languages } from './languages/index.js';
import { languageOf, type Candidate } from './languages/language.js';
import { namedSources, readSources, rootOf, type Source, type Submission } from './submissions.js';

/** Grades functions and classes, by calling them. */
export class FunctionGrader implements Grader {
  private readonly languages: Languages;

  /** `home` is the assignment's folder, and `scratch` one that lasts for the whole run. */
  constructor(
    private readonly suite: Suite,
    home: string,
    scratch: string,
  ) {
    this.languages = new Languages(suite, home, scratch);
  }

  candidatesIn(submission: Submission, files: readonly string[]): Candidate[] {
    const own = files.filter((file) => !this.languages.isGlue(file));
    return findCandidates(submission, own, this.suite.assignment, this.languages);
  }

  /** Through glue, all of a project's files are graded together. */
  namesMainFile({ main, others }: Candidate): boolean {
    const isJava = languageOf(main, this.suite.assignment) === 'java';
    return !(this.languages.hasGlue(main) && (isJava || others.length > 0));
  }

  async grade(candidate: Candidate, workspace: Workspace): Promise<Report> {
    const { work, build, cwd, budget, loadNotes } = workspace;
    const language = await this.languages.of(candidate.main);
    const program = await language.prepare(candidate, work, build);
    return new Attempt({ suite: this.suite, language, program, cwd, budget, loadNotes }).run();
  }
}

// Which of a student's files may be the work to grade. A folder often holds more than that: the
// starter, earlier attempts, tests, a front end.

interface SearchedSource extends Source {
  /** Those of the names that the assignment needs which it seems to define. */
  readonly defines: readonly string[];
  readonly mentionsName: boolean;
}

/** Characters in a method's parameters, and between those and its body. Bounds keep the search linear. */
const MAX_PARAMETERS_LENGTH = 300;
const MAX_THROWS_LENGTH = 100;

/** The ways to read a submission, likeliest first. */
function findCandidates(
  submission: Submission,
  files: readonly string[],
  assignment: ParsedAssignment,
  languages: Languages,
): Candidate[] {
  const root = rootOf(submission);
  const all = readSources(files, assignment);
  // A file that is handed in alone is the work, whatever it is called.
  if (!isFolder(submission.path)) return [{ main: all[0].path, others: [], root }];

  const fileName = assignment.file;
  const sources = all.map((source) => search(source, languages)).sort(byLikelihood);
  const mains = fileName === undefined ? likelyMains(sources) : namedSources(sources, fileName);
  return mains.map((main) => {
    const others = sources.filter((other) => other !== main && other.language === main.language);
    // With `file`, another file must not stand in for what that one lacks, unless that one uses it.
    const isAllowed = (other: SearchedSource): boolean =>
      fileName === undefined ||
      other.defines.length === 0 ||
      languages.hasGlue(main.path) ||
      main.text.includes(stemOf(other.path));
    return { main: main.path, others: others.filter(isAllowed).map(({ path }) => path), root };
  });
}

function search(source: Source, languages: Languages): SearchedSource {
  const plainText = normaliseNames(source.text);
  const names = languages.namesNeededIn(source.path).map(normaliseNames);
  return {
    ...source,
    defines: names.filter((name) => definitionOf(name).test(plainText)),
    mentionsName: names.some((name) => plainText.includes(name)),
  };
}

/** It need not be exact: it only decides which files are tried, and in what order. */
function definitionOf(name: string): RegExp {
  const declared = `\\b(?:def|class|function|interface|enum|record)\\s+${name}\\b`;
  const assigned = `\\b${name}\\s*[=:]\\s*(?:async|function|class|lambda|\\(|\\w+\\s*=>)`;
  const withBody = `\\b${name}\\s*\\([^()]{0,${MAX_PARAMETERS_LENGTH}}\\)[\\w\\s.,]{0,${MAX_THROWS_LENGTH}}\\{`;
  return new RegExp([declared, assigned, withBody].join('|'));
}

function byLikelihood(a: SearchedSource, b: SearchedSource): number {
  const isWork = (source: SearchedSource): boolean => source.defines.length > 0 && !source.isTest;
  return (
    Number(isWork(b)) - Number(isWork(a)) ||
    b.defines.length - a.defines.length ||
    Number(a.isTest) - Number(b.isTest) ||
    Number(b.mentionsName) - Number(a.mentionsName) ||
    b.text.length - a.text.length
  );
}

/** The likeliest file, and each other that is a rival version of something, not just a further part. */
function likelyMains(sources: readonly SearchedSource[]): SearchedSource[] {
  const [first, ...rest] = sources;
  const mains = [first];
  const earlier = [first];
  for (const source of rest) {
    if (source.isTest && !first.isTest) continue;
    const definesSame = (other: SearchedSource): boolean =>
      source.defines.some((name) => other.defines.includes(name));
    const isCopy = earlier.some(
      (other) => other.text === source.text && dirname(other.path) === dirname(source.path),
    );
    if (earlier.some(definesSame) && !isCopy) mains.push(source);
    earlier.push(source);
  }
  return mains;
}
