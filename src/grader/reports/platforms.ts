// The results files of course platforms. Each holds one submission.
import { printable } from '../../internal/text.js';
import type { Result, Ungraded } from '../run/result.js';
import {
  feedbackOn,
  isPassed,
  pointsFor,
  whyNotGraded,
  type ReportOptions,
  partsOf,
  type Writer,
} from './writer.js';

const writerOf = (toData: (result: Result) => object): Writer => ({
  each: (result) => `${JSON.stringify(toData(result), null, 2)}\n`,
});

const GRADESCOPE_FORMATS = {
  output_format: 'text',
  test_output_format: 'text',
  test_name_format: 'text',
  stdout_visibility: 'hidden',
};

/** Points go to the tasks or the games, because the score of one is not a sum over its categories. */
export function gradescope({ points }: ReportOptions): Writer {
  return writerOf((result) => {
    if (result.status !== 'graded') return gradescopeUngraded(result);
    const tests = partsOf(result.report).flatMap((each) => [
      {
        ...gradescopeTest(each.name, each.score === 1, ''),
        score: pointsFor(each.score, pointsFor(each.share, points)),
        max_score: pointsFor(each.share, points),
      },
      ...each.categories.map((category) =>
        gradescopeTest(category.name, isPassed(category), feedbackOn(category, result)),
      ),
    ]);
    return {
      score: pointsFor(result.report.score, points),
      output: printable(result.notes.join('\n')),
      ...GRADESCOPE_FORMATS,
      tests,
    };
  });
}

/** Gradescope needs a score, at the top or on a test, and has no status for work without one. */
function gradescopeUngraded(result: Ungraded): object {
  const common = { output: printable(whyNotGraded(result)), ...GRADESCOPE_FORMATS };
  if (result.status === 'could not run') return { score: 0, tests: [], ...common };
  const notice = gradescopeTest(
    'Not graded: the grader failed',
    false,
    'The 0 that is shown is not your grade. Tell your instructor, who can run the grader again.',
  );
  return { ...common, tests: [{ ...notice, score: 0 }], extra_data: { status: result.status } };
}

function gradescopeTest(name: string, isOk: boolean, output: string): object {
  return {
    name,
    status: isOk ? 'passed' : 'failed',
    output: printable(output),
    output_format: 'text',
    visibility: 'visible',
  };
}

/** PrairieLearn takes a file of 1 MB at most. */
const MAX_FEEDBACK_LENGTH = 200_000;

const MAX_NAME_LENGTH = 200;

/**
 * PrairieLearn shows the sum of the tests' points beside the score. So the points go to the tasks
 * or the games, and are left for it to round. It shows a test of 0 points as neither passed nor
 * failed, so a category's name says if it failed.
 */
export function prairielearn({ points }: ReportOptions): Writer {
  return writerOf((result) => {
    if (result.status !== 'graded') return prairielearnUngraded(result);
    const { score, categories } = result.report;
    const room =
      MAX_FEEDBACK_LENGTH / Math.max(1, categories.filter(({ failure }) => failure).length);
    const tests = partsOf(result.report).flatMap((each) => [
      {
        name: each.name.slice(0, MAX_NAME_LENGTH),
        points: each.score * each.share * points,
        max_points: each.share * points,
      },
      ...each.categories.map((category) => ({
        name: category.name.slice(0, MAX_NAME_LENGTH) + (isPassed(category) ? '' : ' (failed)'),
        points: 0,
        max_points: 0,
        message: `Passed ${category.passed} of ${category.total} cases (${category.description}).`,
        output: category.failure ? printable(feedbackOn(category, result).slice(0, room)) : '',
      })),
    ]);
    return { gradable: true, score, message: printable(result.notes.join('\n')), tests };
  });
}

/** PrairieLearn runs the lines of an error together, but keeps those of the message apart. */
function prairielearnUngraded(result: Ungraded): object {
  const reason = printable(whyNotGraded(result));
  const [firstLine, ...rest] = reason.split('\n');
  const message = rest.length > 0 ? reason.slice(0, MAX_FEEDBACK_LENGTH) : undefined;
  return { gradable: false, format_errors: [firstLine], message };
}
