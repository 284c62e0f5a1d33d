/**
 * Test cases and grades for students' game code. The `gridrules` command is built on this.
 *
 * @module gridrules/grade
 */

// # Test cases
export { testCases } from './suite.js';
export type { TestCase } from './results.js';

// # Assignments
export type { Assignment, AssignmentGame, AssignmentTask, ArgumentName, Value } from './types.js';

// # Grades
export { gradeFunction, type Checker } from './grade-function.js';
export type { Report, Category, Failure } from './results.js';
