// The report for people.
import { groupBy } from '../../internal/lists.js';
import { oneLine, printable } from '../../internal/text.js';
import type { Category, Failure } from '../results.js';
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

type Failed = Category & { readonly failure: Failure };

export function text(options: ReportOptions): Writer {
  return {
    each(result) {
      const lines =
        result.status === 'graded'
          ? gradedLines(result, options)
          : [`${oneLine(result.name)}: ${whyNotGraded(result)}`];
      const isPerfect = result.status === 'graded' && result.report.score === 1;
      if (options.isClass) {
        const unsaid = (result.advice ?? []).filter((each) => !lines[0].includes(each));
        lines.push(...unsaid.map((advice) => `For the instructor: ${advice}`));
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
  // For each function, one failure to think about for each fault.
  const groups = groupBy(
    report.categories,
    (category) => `${category.task} ${category.function}`,
  ).values();
  for (const categories of groups) {
    for (const [i, category] of smallestOfEachFault(categories).entries()) {
      const lead =
        i === 0 ? 'The smallest case that fails' : 'The smallest that fails in another way';
      lines.push('', `${lead} is from "${category.name}". ${feedbackOn(category, result)}`);
    }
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
function smallestOfEachFault(categories: readonly Category[]): Category[] {
  const failed = categories.filter((each): each is Failed => each.failure !== undefined);
  const shown: Failed[] = [];
  for (const category of failed.sort((a, b) => a.failure.marks - b.failure.marks)) {
    if (!shown.some(({ failure }) => accountsFor(failure, category.failure))) shown.push(category);
  }
  return shown;
}

/** One bug fails several kinds of case, and may be named in only one. So the others go by their looks. */
function accountsFor(shown: Failure, other: Failure): boolean {
  if (other.likelyCause !== undefined) return other.likelyCause === shown.likelyCause;
  const isAlike = shown.actual === other.actual || shown.expected === other.expected;
  return symptomOf(shown) === symptomOf(other) && (shown.likelyCause === undefined || isAlike);
}

/** What happened, without the values, numbers and marks that differ from case to case. */
function symptomOf({ actual }: Failure): string {
  return actual.startsWith('returned ') ? 'returned' : actual.replace(/\d+|\b\w\b/g, '');
}
