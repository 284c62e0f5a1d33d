import { createSuite, pickCase, type Suite } from '../grade/suite.js';
import { MAX_ASSIGNMENT_TEXT } from '../internal/limits.js';
import { UsageError } from '../runner/errors.js';
import { readText } from '../runner/files.js';

/** Reads an assignment file and makes its cases, or only the one with `caseId`. */
export function readSuite(assignmentPath: string, caseId?: string): Suite {
  const suite = createSuite(readText(assignmentPath, MAX_ASSIGNMENT_TEXT));
  if (caseId === undefined) return suite;
  const picked = pickCase(suite, caseId);
  if (!picked) throw new UsageError(`There is no case "${caseId}". "gridrules cases" lists them.`);
  return picked;
}
