/**
 * Test cases and grades for students' win checkers. The `gridrules` command is built on this.
 *
 * @module gridrules/grade
 */
export { gradeFunction, type Checker } from './grade-function.js';
export { testCases } from './suite.js';
export type {
  ArgumentName,
  Assignment,
  AssignmentGame,
  Category,
  Failure,
  Report,
  TestCase,
  Value,
} from './types.js';
