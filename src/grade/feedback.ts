// A failing case, in words for a first-year student.
import { cellOf, EMPTY, FREE } from '../board/cells.js';
import { listOf } from '../internal/lists.js';
import { oneLine, displayWidth } from '../internal/text.js';
import { winsOf } from '../strategies/wins.js';
import type { Contract } from './assignment.js';
import { argumentsOf, isRight, quietAnswer, valueOf } from './calls.js';
import { KINDS } from './kinds.js';
import type { Case } from './suite.js';
import type { Failure } from './types.js';

/** What came of a call: a value, a value that can only be described, or a mishap such as `threw…`. */
export type Outcome =
  | { readonly value: unknown }
  | { readonly described: string }
  | { readonly mishap: string; readonly isSkipped?: boolean };

/** The language in which calls and values are written. */
export type Dialect = 'javascript' | 'python' | 'java';

/** What the other visible cases say about the bug. */
export interface Clues {
  /** Every case got one and the same answer. */
  readonly isConstant: boolean;
  /** It never finds one player's wins, but does find another's. */
  readonly missesOnePlayer: boolean;
  /** It misses wins in more than one direction, so the fault is not in one direction's loop. */
  readonly missesSeveralWays: boolean;
}

const PYTHON: Partial<Record<string, string>> = { null: 'None', true: 'True', false: 'False' };

export function literal(value: unknown, dialect: Dialect): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => literal(item, dialect)).join(', ');
    return dialect === 'java' ? `{${items}}` : `[${items}]`;
  }
  if (typeof value === 'string') return JSON.stringify(value);
  return (dialect === 'python' ? PYTHON[String(value)] : undefined) ?? String(value);
}

const short = (text: string, most: number): string =>
  oneLine(text.length > most ? `${text.slice(0, most)}…` : text);

const WINDOW = 20;

/** The board in the student's own marks. Of a huge one, the part round the last move. */
function draw(contract: Contract, { task, sample }: Case, winning: ReadonlySet<number>): string {
  const { rows, cols } = task.compiled.rules;
  const centre = cellOf(Math.max(0, sample.last), cols);
  const span = (at: number, count: number): number[] =>
    listOf(
      Math.min(WINDOW, count),
      (i) => i + Math.max(0, Math.min(count - WINDOW, at - WINDOW / 2)),
    );
  const [shownRows, shownCols] = [span(centre.row, rows), span(centre.col, cols)];
  const textOf = (mark: number): string =>
    mark === EMPTY ? '.' : mark === FREE ? '*' : oneLine(String(valueOf(contract, mark)));
  const width = Math.max(
    String(cols - 1).length,
    ...[...contract.values.keys()].map((mark) => displayWidth(textOf(mark))),
  );
  const fit = (text: string, [open, close] = '  '): string =>
    ' '.repeat(width - displayWidth(text)) + open + text + close;
  const margin = String(rows - 1).length;
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(margin)} ${cells.join('')}`.trimEnd();
  return [
    line(
      '',
      shownCols.map((col) => fit(String(col))),
    ),
    ...shownRows.map((row) =>
      line(
        String(row),
        shownCols.map((col) =>
          fit(textOf(sample.marks[row * cols + col]), winning.has(row * cols + col) ? '[]' : '  '),
        ),
      ),
    ),
    ...(Math.max(rows, cols) > WINDOW ? [`(part of a ${rows}×${cols} board)`] : []),
  ].join('\n');
}

function likelyCause(
  contract: Contract,
  { kind, expected, sample }: Case,
  outcome: Outcome,
  { isConstant, missesOnePlayer, missesSeveralWays }: Clues,
): string {
  if ('mishap' in outcome) {
    if (/IndexError|OutOfBounds|of undefined/.test(outcome.mishap))
      return 'looks at a cell beyond the edge of the board';
    if (/EOFError|input\(\)|NoSuchElement/.test(outcome.mishap))
      return 'waits for someone to type, when it should only look at its arguments';
    return outcome.mishap.startsWith('did not finish') ? 'has a loop that never ends' : '';
  }
  const value = 'value' in outcome ? outcome.value : outcome;
  const isBoolean = contract.returns === 'boolean' || contract.returns === 'over';
  if ((value ?? null) === null && (isBoolean || isConstant))
    return 'reaches its end without a return statement; printing the answer is not returning it';
  const answers = isBoolean
    ? [true, false, 1, 0]
    : [null, undefined, contract.draw, ...contract.values.values()];
  if (!answers.includes(value as null))
    return 'returns something that is not one of the answers that the assignment allows';
  if (isConstant) return 'gives the same answer whatever the board holds';
  const isQuiet = isRight(contract, quietAnswer(contract), value);
  if (isQuiet && sample.status === 'won' && missesOnePlayer)
    return "finds one player's wins only; check how the other's mark is spelt";
  if (isQuiet && sample.status === 'won' && missesSeveralWays)
    return 'leaves out some lines, returns before it has looked at them all (as when empty cells match), or mixes up rows and columns';
  if (isQuiet || (value === contract.draw && sample.status === 'won')) return KINDS[kind].missed;
  return sample.status === 'won' && expected !== value
    ? 'mixes up the players'
    : value === contract.draw
      ? 'calls the game a draw too soon'
      : KINDS[kind].seen;
}

export function explain(
  contract: Contract,
  failed: Case,
  outcome: Outcome,
  dialect: Dialect,
  clues: Clues,
): Failure {
  const { task, sample, id } = failed;
  const { matcher, rules } = task.compiled;
  const mover = sample.marks[sample.last];
  const wins = sample.status === 'won' ? winsOf(matcher, sample.marks, mover, rules.cols) : [];
  const board = draw(
    contract,
    failed,
    new Set(wins.flatMap(({ cells }) => cells.map(({ row, col }) => row * rules.cols + col))),
  );
  const code = (value: unknown): string => literal(value, dialect);
  const call = `${task.function}(${argumentsOf(contract, failed)
    .map((arg) => (Array.isArray(arg) && sample.marks.length > WINDOW ** 2 ? 'board' : code(arg)))
    .join(', ')})`;
  const actual =
    'mishap' in outcome
      ? short(outcome.mishap, 400)
      : `returned ${short('value' in outcome ? code(outcome.value) : outcome.described, 100)}`;
  const expected = code(failed.expected);
  const because = {
    playing: 'nobody has won yet',
    draw: 'the game is a draw',
    won: `${rules.players > 1 ? code(valueOf(contract, mover)) : 'the card'} has completed "${oneLine(wins.at(0)?.name ?? '')}", shown in [ ]${rules.misere ? ', and so loses' : ''}`,
  }[sample.status];
  const cause = likelyCause(contract, failed, outcome, clues);
  const message = [
    `On this board (. is an empty cell${rules.free.length > 0 ? ', and * a free space' : ''}):`,
    '',
    board.replace(/^/gm, '  '),
    '',
    `the call ${call}`,
    `${actual}${/[.!?…]$/.test(actual) ? '' : '.'}`,
    `It should have returned ${expected}, because ${because}.`,
    ...(cause ? [`A likely cause: your function ${cause}.`] : []),
  ].join('\n');
  return {
    id,
    marks: sample.count,
    board,
    call,
    expected,
    actual,
    ...(cause && { likelyCause: `Your function likely ${cause}.` }),
    message,
  };
}
