// A failing case, in words for a first-year student.
import { withoutDefaults } from '../../internal/stored.js';
import { oneLine } from '../../internal/text.js';
import { stepsOf, type Case, type SuiteSection } from '../cases.js';
import type { Outcome, Step } from '../requests.js';
import type { Failure } from '../results.js';
import type { SectionRecord } from '../scores.js';
import { isAboutPosition, moveNumberOf } from '../section.js';
import { TASK_TYPES } from '../tasks/index.js';
import type { CodeWriter } from '../tasks/task.js';
import { drawBoard, legendFor } from './board.js';
import { likelyCause } from './causes.js';
import { writeCalls, writerFor, type StudentCode } from './code.js';

const MAX_RESULT_LENGTH = 400;
const MAX_SENTENCE_LENGTH = 1_500;
/** Of a longer sequence of calls, the middle is left out. */
const MAX_CALLS_SHOWN = 120;

/** The failure that takes the fewest moves to show. A case that was really run beats one that was skipped. */
export function shortestFailure({ failures }: SectionRecord, failed: readonly Case[]): Case {
  const lengthOf = (each: Case): number => {
    const outcome = failures.get(each) ?? {};
    return outcome.error?.kind === 'skipped' ? Infinity : movesToFail(each, outcome);
  };
  return failed.reduce((best, each) => (lengthOf(each) < lengthOf(best) ? each : best));
}

/** On an object, a move that leads up to the position may itself be the call that fails. */
function movesToFail({ section, position }: Case, { error }: Outcome): number {
  if (!section.task.object || error?.step === undefined) return position.moves.length;
  return Math.min(position.moves.length, moveNumberOf(section.task, error.step));
}

export function codeWriterFor(section: SuiteSection, code: StudentCode): CodeWriter {
  const { returns } = section.task;
  const returnsPairs = (returns === 'moves' || returns === 'bestMove') && section.moveAs === 'move';
  return writerFor(code, section.callables.judged, returnsPairs);
}

export function describeFailure(record: SectionRecord, failed: Case, code: StudentCode): Failure {
  const { section } = failed;
  const outcome = record.failures.get(failed) ?? {};
  const writer = codeWriterFor(section, code);
  const explanation = TASK_TYPES[section.task.returns].explain(section, failed, outcome, writer);
  const answer = failed.accepted.at(0);
  const expected =
    answer === undefined ? 'an exception' : shorten(writer.result(answer), MAX_SENTENCE_LENGTH);
  const actual = describeOutcome(outcome, writer);
  const cause = likelyCause(record, failed, code);

  const allSteps = stepsOf(failed);
  const steps = allSteps.slice(0, (outcome.error?.step ?? allSteps.length) + 1);
  const isEarly = steps.length < allSteps.length && answer !== undefined;
  const hasBoard = !isEarly && isAboutPosition(section.task);
  const board = hasBoard ? drawBoard(failed) : '';
  const call = callText(steps, code);
  const should = shorten(explanation.should ?? `returned ${expected}`, MAX_SENTENCE_LENGTH);

  const lines = section.task.object
    ? [
        'These calls:',
        '',
        indent(call),
        '',
        ...boardLines('reach this board', failed, board),
        `The last call ${sentenceEnd(actual)}`,
      ]
    : [
        ...boardLines('On this board', failed, board),
        `${hasBoard ? 'the' : 'The'} call ${call}`,
        sentenceEnd(actual),
      ];
  lines.push(
    isEarly
      ? 'That call should have worked, because the rules allow it.'
      : `It should have ${should}, because ${oneLine(explanation.because)}.`,
  );
  if (cause !== undefined) lines.push(`A likely cause: your function ${cause}.`);
  return withoutDefaults({
    id: failed.id,
    marks: movesToFail(failed, outcome),
    board,
    call,
    expected,
    actual,
    likelyCause: cause === undefined ? undefined : `Your function likely ${cause}.`,
    message: lines.join('\n'),
  });
}

/** A check on all the answers together has no case of its own, so it borrows the first. */
export function describeFinding(first: Case, problem: string, code: StudentCode): Failure {
  const call = callText(stepsOf(first), code);
  const actual = oneLine(problem);
  const message = `This was run many times:\n\n${indent(call)}\n\n${actual}`;
  return { id: first.id, marks: 0, board: '', call, expected: 'random cards', actual, message };
}

export function describeOutcome({ value, described, error }: Outcome, writer: CodeWriter): string {
  if (error) return shorten(error.text, MAX_RESULT_LENGTH);
  return `returned ${shorten(described ?? writer.result(value ?? null), MAX_RESULT_LENGTH)}`;
}

function callText(steps: readonly Step[], code: StudentCode): string {
  const lines = writeCalls(steps, code).map(oneLine);
  const excess = lines.length - MAX_CALLS_SHOWN;
  if (excess > 0) lines.splice(MAX_CALLS_SHOWN / 2, excess, `… and ${excess} more moves …`);
  return lines.join('\n');
}

function boardLines(lead: string, failed: Case, board: string): string[] {
  return board === '' ? [] : [`${lead}${legendFor(failed)}:`, '', indent(board), ''];
}

export function shorten(text: string, maxLength: number): string {
  return oneLine(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
}

export function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

export function sentenceEnd(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}
