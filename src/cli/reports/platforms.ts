// The results files of course platforms. Each holds one submission.
import { printable } from '../../internal/text.js';
import type { Result } from '../../runner/result.js';
import {
  feedbackOn,
  isPassed,
  pointsFor,
  whyNotGraded,
  type ReportOptions,
  partsOf,
  type Writer,
} from './result.js';

const writerOf = (toData: (result: Result) => object): Writer => ({
  each: (result) => `${JSON.stringify(toData(result), null, 2)}\n`,
});

/** Points go to the tasks or the games, because the score of one is not a sum over its categories. */
export function gradescope({ points }: ReportOptions): Writer {
  const formats = {
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    stdout_visibility: 'hidden',
  };
  return writerOf((result) => {
    // Gradescope has no status for work that could not be run, so it gets 0 and the reason. With no
    // score at all, Gradescope records that the autograder failed.
    if (result.status !== 'graded')
      return {
        ...(result.status === 'could not run' && { score: 0, tests: [] }),
        output: printable(whyNotGraded(result)),
        ...formats,
      };
    const { score } = result.report;
    const test = (name: string, isOk: boolean, output: string) => ({
      name,
      status: isOk ? 'passed' : 'failed',
      output: printable(output),
      output_format: 'text',
      visibility: 'visible',
    });
    const tests = partsOf(result.report).flatMap((each) => [
      {
        ...test(each.name, each.score === 1, ''),
        score: pointsFor(each.score, pointsFor(each.share, points)),
        max_score: pointsFor(each.share, points),
      },
      ...each.categories.map((category) =>
        test(category.name, isPassed(category), feedbackOn(category, result)),
      ),
    ]);
    return {
      score: pointsFor(score, points),
      output: printable(result.notes.join('\n')),
      ...formats,
      tests,
    };
  });
}

/** PrairieLearn takes a file of 1 MB at most. */
const MAX_FEEDBACK_LENGTH = 200_000;

const MAX_NAME_LENGTH = 200;

export function prairielearn(): Writer {
  return writerOf((result) => {
    if (result.status !== 'graded')
      return { gradable: false, format_errors: [printable(whyNotGraded(result))] };
    const { score, categories } = result.report;
    const room =
      MAX_FEEDBACK_LENGTH / Math.max(1, categories.filter(({ failure }) => failure).length);
    const tests = categories.map((category) => ({
      name: category.name.slice(0, MAX_NAME_LENGTH),
      points: Number(isPassed(category)),
      max_points: 1,
      message: `Passed ${category.passed} of ${category.total} cases (${category.description}).`,
      output: category.failure ? printable(feedbackOn(category, result).slice(0, room)) : '',
    }));
    return { gradable: true, score, message: printable(result.notes.join('\n')), tests };
  });
}
