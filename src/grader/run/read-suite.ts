import { MAX_ASSIGNMENT_TEXT, readAssignment } from '../assignment/read.js';
import { createProgramSuite, pickScript, type ProgramSuite } from '../program/suite.js';
import { createSuite, pickCase, type Suite } from '../suite.js';
import { decodeStrictly } from './encoding.js';
import { UsageError } from './errors.js';
import { readInput } from './files.js';

export type AnySuite = Suite | ProgramSuite;

/** Reads an assignment file and makes its cases, or only the one with `caseId`. */
export async function readSuite(
  path: string,
  encoding?: string,
  caseId?: string,
): Promise<AnySuite> {
  const suite = suiteOf(await readAssignmentText(path, encoding));
  if (caseId === undefined) return suite;
  const picked = 'scripts' in suite ? pickScript(suite, caseId) : pickCase(suite, caseId);
  if (!picked) throw new UsageError(`There is no case "${caseId}". "gridrules cases" lists them.`);
  return picked;
}

export async function readAssignmentText(path: string, encoding?: string): Promise<string> {
  return decodeStrictly(await readInput(path, MAX_ASSIGNMENT_TEXT), path, encoding);
}

/** The cases, or the runs of a whole program, for the text of an assignment file. */
export function suiteOf(text: string): AnySuite {
  const assignment = readAssignment(text);
  const { program } = assignment;
  return program ? createProgramSuite(assignment, program) : createSuite(assignment);
}
