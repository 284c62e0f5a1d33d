// The report for programs.
import type { Result } from '../run/result.js';
import type { ReportOptions, Writer } from './writer.js';

export function json({ isClass }: ReportOptions): Writer {
  if (!isClass) return { each: (result) => `${JSON.stringify(toData(result), null, 2)}\n` };
  let separator = '';
  return {
    start: '[',
    each(result) {
      const line = `${separator}\n${JSON.stringify({ name: result.name, ...toData(result) })}`;
      separator = ',';
      return line;
    },
    end: () => '\n]\n',
  };
}

/** JSON leaves out the keys whose values are undefined. */
function toData(result: Result): object {
  const { status, advice } = result;
  const notes = result.notes.length > 0 ? result.notes : undefined;
  if (result.status === 'graded') return { ...result.report, notes, advice };
  return { status, score: null, games: [], categories: [], error: result.error, notes, advice };
}
