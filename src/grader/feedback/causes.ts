// Guesses at the bug behind a failure. A guess is offered only if the other results bear it out.
// Hidden cases are never used as evidence, since a guess could give one away.
import { isList } from '../../internal/checks.js';
import type { ErrorKind, Outcome } from '../requests.js';
import type { SectionRecord } from '../scorer.js';
import type { Case } from '../suite.js';
import { TASK_TYPES } from '../tasks/index.js';
import { verdict } from '../tasks/verdict.js';
import type { StudentCode } from './code.js';
import { verdictCause } from './verdict-causes.js';

const ERROR_CAUSES: Partial<Record<ErrorKind, string>> = {
  index: 'looks at a cell beyond the edge of the board',
  input: 'waits for someone to type, when it should only look at its arguments',
};
/** With fewer cases than this, equal answers may be chance. */
const MIN_CASES_FOR_CONSTANT = 5;

/** Words that follow "your function". */
export function likelyCause(
  record: SectionRecord,
  failed: Case,
  code: StudentCode,
): string | undefined {
  const outcome = record.failures.get(failed) ?? {};
  const { task, callables } = record.section;
  if (code.passedAlone?.includes(callables.judged)) {
    const store = task.object ? 'a list that all instances share' : 'a global variable';
    return `remembers earlier calls, as through ${store}: a case that failed here passed when it was run alone`;
  }
  if (outcome.error?.kind === 'timeout') {
    return task.returns === 'bestMove'
      ? 'searches more positions than it has time for'
      : 'has a loop that never ends';
  }
  if (outcome.error) return ERROR_CAUSES[outcome.error.kind];

  const isConstant = givesOneAnswer(record);
  const global = code.facts.at(callables.judged)?.readsGlobal;
  if (global !== undefined) {
    return `looks at the global variable ${global}, and ignores the board that it is given`;
  }
  if (lacksReturn(record, failed, outcome, isConstant)) {
    const aside = outcome.printed ? '; printing the answer is not returning it' : '';
    return `returns nothing here, as when it reaches its end without a return statement${aside}`;
  }
  if (isConstant && task.returns !== 'card')
    return 'gives the same answer whatever the board holds';
  return TASK_TYPES[task.returns] === verdict ? verdictCause(record, failed, outcome) : undefined;
}

/** A null is a missing return where it is never a right answer, or where it is the only answer given. */
function lacksReturn(
  { section, cases }: SectionRecord,
  failed: Case,
  outcome: Outcome,
  isConstant: boolean,
): boolean {
  // A function that changes its board in place need not return anything.
  const mayReturnNothing = section.task.returns === 'board' && !section.task.pure;
  if (outcome.value !== null || mayReturnNothing || failed.accepted.length === 0) return false;
  return isConstant || !cases.some(({ accepted }) => accepted.includes(null));
}

export function givesOneAnswer({ cases, failures, rightAnswers }: SectionRecord): boolean {
  const visible = cases.filter(({ hidden }) => !hidden);
  if (visible.length < MIN_CASES_FOR_CONSTANT) return false;
  const answers = new Set(rightAnswers.map((answer) => JSON.stringify(answer)));
  for (const each of visible) {
    const outcome = failures.get(each);
    if (!outcome) continue;
    const hasChangedBoard = outcome.argsAfter !== undefined && !isList(outcome.value);
    if (outcome.value === undefined || hasChangedBoard) return false;
    answers.add(JSON.stringify(outcome.value));
    if (answers.size > 1) return false;
  }
  return true;
}
