// The nine-word requests that users' own drivers read. docs/line-protocol.md defines them.
import { symbolOf } from '../../board/marks.js';
import { namesCell, type Returns } from '../assignment/parsed.js';
import type { Section } from '../section.js';
import type { Case } from '../suite.js';
import { Requests } from './protocol.js';

/** The tasks that pass a position and get a single value back. */
const SERVED: readonly Returns[] = ['winner', 'boolean', 'over', 'status', 'turn', 'full'];
const NO_LAST_MOVE = { row: -1, col: -1 };

export function driverRequests(cases: readonly Case[], firstId: number): Requests {
  return new Requests(cases, ({ section, position, player, cell = NO_LAST_MOVE }, index) => {
    const { k, compiled } = section.game;
    const { rows, cols } = compiled.rules;
    const cells = Array.from(position.marks, symbolOf).join('');
    const askedPlayer = section.args.includes('player') ? player : 0;
    return [
      firstId + index,
      section.function,
      rows,
      cols,
      k,
      askedPlayer,
      cell.row,
      cell.col,
      cells,
    ].join(' ');
  });
}

/** The key of the assignment that nine words cannot express, if a section has one. */
export function unservedKey({ task, args }: Section): string | undefined {
  if (!SERVED.includes(task.returns)) return `"returns": "${task.returns}"`;
  if (task.object) return '"object"';
  if (task.numbered) return '"numbered"';
  if (task.firstRow !== 'top') return '"firstRow"';
  if (task.countFrom !== 0 && namesCell(args)) return '"countFrom"';
  const unserved = args.find((name) => name === 'move' || name === 'index');
  return unserved && `the argument "${unserved}"`;
}
