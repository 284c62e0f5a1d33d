// Reports for people and for programs: text, JSON and a CSV gradebook.
import { oneLine, printable } from '../../internal/text.js';
import {
  feedbackOn,
  isPassed,
  pointsFor,
  whyNotGraded,
  type ReportOptions,
  type Result,
  type Writer,
} from './result.js';

export function text({ points, isClass }: ReportOptions): Writer {
  return {
    each(result) {
      const name = oneLine(result.name);
      if (result.status !== 'graded')
        return printable(`${name}: ${whyNotGraded(result)}\n${isClass ? '\n' : ''}`);
      const { score, games, categories } = result.report;
      const lines = [`${name}: ${pointsFor(score, points)} / ${points}`, ...result.notes];
      for (const [game, each] of games.entries()) {
        const own = categories.filter((category) => category.game === game);
        const shown = isClass ? own.filter((category) => !isPassed(category)) : own;
        if (shown.length > 0)
          lines.push(...(isClass ? [] : ['']), `  ${each.name}: ${pointsFor(each.score, 100)}%`);
        for (const category of shown) {
          const kind =
            category.name.slice(each.name.length + 2) + (category.hidden ? ' (hidden)' : '');
          lines.push(
            `    ${isPassed(category) ? 'ok  ' : 'FAIL'} ${kind.padEnd(26)} ${category.passed} of ${category.total}`,
          );
        }
      }
      // One board to think about, the smallest. Of equals, the first has the more telling category.
      const smallest = categories
        .filter(({ failure }) => failure)
        .sort((a, b) => (a.failure?.marks ?? 0) - (b.failure?.marks ?? 0))
        .at(0);
      if (smallest)
        lines.push(
          '',
          `The smallest board that fails is from "${smallest.name}". ${feedbackOn(smallest, result)}`,
        );
      return printable(`${lines.join('\n')}\n${isClass && score < 1 ? '\n' : ''}`);
    },
  };
}

function toData(result: Result): object {
  const notes = result.notes.length > 0 && { notes: result.notes };
  if (result.status === 'graded') return { ...result.report, ...notes };
  return {
    score: result.status === 'unfit' ? 0 : null,
    games: [],
    categories: [],
    error: result.error,
    ...notes,
  };
}

export function json({ isClass }: ReportOptions): Writer {
  if (!isClass) return { each: (result) => `${JSON.stringify(toData(result), null, 2)}\n` };
  let count = 0;
  return {
    start: '[',
    each: (result) =>
      `${count++ ? ',' : ''}\n${JSON.stringify({ name: result.name, ...toData(result) })}`,
    end: () => '\n]\n',
  };
}

/** A spreadsheet would take some names for formulas, numbers or dates. An apostrophe stops that. */
function field(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const plain = oneLine(value);
  const safe =
    /^\s*[=+\-@＝＋－＠]|^[\d\s.,:/%$+-]+(?:e[+-]?\d+)?$|^(?:true|false)$/i.test(plain) ||
    /^[\t\r\n]/.test(value)
      ? `'${plain}`
      : plain;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const row = (...fields: (string | number)[]): string => `${fields.map(field).join()}\r\n`;

/** Those that could not be run come last, with no score, so that nobody takes them for zeros. */
export function csv({ points }: ReportOptions): Writer {
  const apart: string[] = [];
  return {
    // The byte-order mark makes Excel read the names as UTF-8.
    start: `\ufeff${row('name', 'score', 'points', 'status', 'notes')}`,
    each(result) {
      if (result.status !== 'graded') {
        apart.push(
          row(
            result.name,
            '',
            '',
            result.status === 'unfit' ? 'could not run' : 'grader failed',
            result.error.slice(0, 300),
          ),
        );
        return '';
      }
      const { score, categories } = result.report;
      const failed = categories.filter((category) => !isPassed(category)).length;
      const notes = [
        ...(failed > 0 ? [`Fails ${failed} of ${categories.length} categories.`] : []),
        ...result.notes,
      ];
      return row(
        result.name,
        Math.floor(score * 1e4) / 1e4,
        pointsFor(score, points),
        'graded',
        notes.join(' | ').slice(0, 300),
      );
    },
    end: () => apart.join(''),
  };
}
