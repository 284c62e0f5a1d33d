// The results files of course platforms. Each holds one submission.
import { printable } from '../../internal/text.js';
import {
  feedbackOn,
  isPassed,
  pointsFor,
  whyNotGraded,
  type ReportOptions,
  type Result,
  type Writer,
} from './result.js';

const writerOf = (toData: (result: Result) => object): Writer => ({
  each: (result) => `${JSON.stringify(toData(result), null, 2)}\n`,
});

/** Points go to the games, because a game's score is not a sum over its categories. */
export function gradescope({ points }: ReportOptions): Writer {
  const formats = {
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    stdout_visibility: 'hidden',
  };
  return writerOf((result) => {
    // With no score at all, Gradescope records that the autograder failed, not a zero.
    if (result.status !== 'graded')
      return {
        ...(result.status === 'unfit' && { score: 0, tests: [] }),
        output: printable(whyNotGraded(result)),
        ...formats,
      };
    const { score, games, categories } = result.report;
    const test = (name: string, isOk: boolean, output: string) => ({
      name,
      status: isOk ? 'passed' : 'failed',
      output: printable(output),
      output_format: 'text',
      visibility: 'visible',
    });
    const tests = games.flatMap((each, game) => [
      {
        ...test(each.name, each.score === 1, ''),
        score: pointsFor(each.score, pointsFor(each.share, points)),
        max_score: pointsFor(each.share, points),
      },
      ...categories
        .filter((category) => category.game === game)
        .map((category) => test(category.name, isPassed(category), feedbackOn(category, result))),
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
const MOST_FEEDBACK = 200_000;

export function prairielearn(): Writer {
  return writerOf((result) => {
    if (result.status !== 'graded')
      return { gradable: false, format_errors: [printable(whyNotGraded(result))] };
    const { score, categories } = result.report;
    const room = MOST_FEEDBACK / Math.max(1, categories.filter(({ failure }) => failure).length);
    const tests = categories.map((category) => ({
      name: category.name.slice(0, 200),
      points: Number(isPassed(category)),
      max_points: 1,
      message: `Passed ${category.passed} of ${category.total} cases.`,
      output: category.failure ? printable(feedbackOn(category, result).slice(0, room)) : '',
    }));
    return { gradable: true, score, message: printable(result.notes.join('\n')), tests };
  });
}
