// The report for people.
import { groupBy } from '../../internal/lists.js';
import { oneLine, printable } from '../../internal/text.js';
import type { Category } from '../results.js';
import type { Graded } from '../run/result.js';
import {
  feedbackOn,
  isPassed,
  partsOf,
  pointsFor,
  whyNotGraded,
  type Part,
  type ReportOptions,
  type Writer,
} from './writer.js';

const MIN_LABEL_WIDTH = 26;
const COUNT_WIDTH = 14;

export function text(options: ReportOptions): Writer {
  return {
    each(result) {
      const lines =
        result.status === 'graded'
          ? gradedLines(result, options)
          : [`${oneLine(result.name)}: ${whyNotGraded(result)}`];
      const isPerfect = result.status === 'graded' && result.report.score === 1;
      if (options.isClass) {
        lines.push(...(result.advice ?? []).map((advice) => `For the instructor: ${advice}`));
        if (!isPerfect) lines.push('');
      }
      return printable(`${lines.join('\n')}\n`);
    },
  };
}

/** For a class, only what failed is listed. */
function gradedLines(result: Graded, { points, isClass }: ReportOptions): string[] {
  const { name, report, notes } = result;
  const parts = partsOf(report);
  const lines = [`${oneLine(name)}: ${pointsFor(report.score, points)} / ${points}`, ...notes];
  for (const part of parts) {
    const shown = part.categories.filter((category) => !isClass || !isPassed(category));
    if (shown.length === 0) continue;
    if (!isClass) lines.push('');
    lines.push(`  ${part.name}: ${pointsFor(part.score, 100)}%`, ...categoryLines(shown, part));
  }
  // One failure to think about for each function.
  const groups = groupBy(
    report.categories,
    (category) => `${category.task} ${category.function}`,
  ).values();
  for (const categories of groups) {
    const smallest = smallestFailure(categories);
    if (smallest)
      lines.push(
        '',
        `The smallest case that fails is from "${smallest.name}". ${feedbackOn(smallest, result)}`,
      );
  }
  return lines;
}

function categoryLines(categories: readonly Category[], part: Part): string[] {
  const labels = categories.map(({ name, hidden }) => {
    // The heading has named the part already. A comma or a colon, and a space, follow that name.
    const rest = name.startsWith(part.name) ? name.slice(part.name.length + ': '.length) : name;
    return hidden ? `${rest} (hidden)` : rest;
  });
  const width = Math.max(MIN_LABEL_WIDTH, ...labels.map((label) => label.length));
  return categories.map((category, i) => {
    const status = isPassed(category) ? 'ok  ' : 'FAIL';
    const count = `${category.passed} of ${category.total}`;
    return `    ${status} ${labels[i].padEnd(width)} ${count.padEnd(COUNT_WIDTH)} ${category.description}`;
  });
}

/** Of failures with equally few marks, the first is taken, as its category is the more telling. */
function smallestFailure(categories: readonly Category[]): Category | undefined {
  const marksIn = ({ failure }: Category): number => failure?.marks ?? 0;
  return categories
    .filter(({ failure }) => failure)
    .sort((a, b) => marksIn(a) - marksIn(b))
    .at(0);
}
