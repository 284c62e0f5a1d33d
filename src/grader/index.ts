/**
 * Test cases and grades for students' game code. The `gridrules` command is built on this.
 *
 * @module gridrules/grade
 */
export { gradeFunction, type Checker } from './grade-function.js';
export type { Category, Failure, Report, TestCase } from './results.js';
export { testCases } from './suite.js';
export type { ArgumentName, Assignment, AssignmentGame, AssignmentTask, Value } from './types.js';
