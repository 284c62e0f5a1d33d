// Guesses at the bug behind a failure. A guess is offered only if the other results bear it out.
// Hidden cases are never used as evidence, since a guess could give one away.
import { EMPTY } from '../../board/marks.js';
import { isList } from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import type { Case } from '../cases.js';
import type { Kind } from '../kinds.js';
import { winsIn } from '../positions/position.js';
import { kindOfPattern } from '../positions/shapes.js';
import type { ErrorKind, Outcome } from '../requests.js';
import type { SectionRecord } from '../scores.js';
import { TASK_TYPES } from '../tasks/index.js';
import { acceptedFor } from '../tasks/task.js';
import { verdict } from '../tasks/verdict.js';
import type { Value } from '../types.js';
import type { StudentCode } from './code.js';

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

// Common bugs in a win checker. Each is a hypothesis that predicts which cases fail, and it is
// offered only if the results match that prediction.

const MISSED_DIRECTIONS: Partial<Record<Kind, string>> = {
  rows: 'does not check the rows',
  columns: 'does not check the columns',
  diagonals: 'does not check the diagonals that run down to the right',
  'anti-diagonals': 'does not check the diagonals that run down to the left',
};
const SINGLE_WINS: readonly Kind[] = ['rows', 'columns', 'diagonals', 'anti-diagonals', 'patterns'];

/** The bug that each kind of case is built to catch, where a function misses a win or a draw. */
const MISSES: Partial<Record<Kind, string>> = {
  'long runs': 'looks for a run of exactly the right length, where a longer one wins too',
  'double wins': 'goes wrong when several patterns are complete at once',
  'free spaces': 'does not count the free space as marked',
  'full-board wins': 'tests for a full board before it tests for a win',
  draws: 'does not notice that the game has ended in a draw',
};

/** The same, where a function sees a win that is not there. */
const FALSE_WINS: Partial<Record<Kind, string>> = {
  openings: 'counts empty cells as a line, takes one mark for a win, or remembers an earlier call',
  'near misses':
    'leaves one cell of a pattern unchecked, or carries a count over from another line',
  gaps: "counts marks, without checking that they are all one player's and next to each other",
  'edge wrap':
    'lets a pattern run off one edge and on at another, through a negative index or a counter that is not reset',
  'other shapes': 'accepts a shape that does not win in this game',
  'long runs': 'accepts a run that is too long',
  'free spaces': 'counts a pattern through a free space, which the hard way forbids',
};

/** A bug that has nothing to do with the board fails nearly every case that it can. */
const MIN_RATE_OF_PLAIN_BUG = 0.9;
/** A kind of case points to its bug if at least this share of it fails. */
const MIN_MISS_RATE = 0.5;
/** An empty line hides a win only if it is looked at first, so fewer of those boards need fail. */
const MIN_EMPTY_LINE_MISS_RATE = 0.25;
/** A line is taken to be left out only if it is missed in this many cases, and found in none. */
const MIN_MISSES_OF_A_LINE = 2;

/** The visible cases of one side (positive or negative) that got an answer. */
interface Evidence {
  readonly record: SectionRecord;
  readonly cases: readonly Case[];
  readonly hasFailed: (each: Case) => boolean;
}

function verdictCause(record: SectionRecord, failed: Case, { value }: Outcome): string | undefined {
  const { section, failures } = record;
  const isKnownAnswer =
    value !== undefined && record.cases.some(({ accepted }) => accepted.includes(value));
  if (!isKnownAnswer)
    return 'returns something that is not one of the answers that the assignment allows';

  const evidence: Evidence = {
    record,
    cases: record.cases.filter(
      (each) => !each.hidden && each.isPositive === failed.isPositive && !failures.get(each)?.error,
    ),
    hasFailed: (each) => failures.has(each),
  };
  const failsNearlyAll = (isAlike: (each: Case) => boolean): boolean =>
    failureRate(evidence, evidence.cases.filter(isAlike)) >= MIN_RATE_OF_PLAIN_BUG;
  const namesPlayer = section.task.answers.players.flat().includes(value as Value);
  if (typeof failed.meaning === 'number' && namesPlayer) {
    return failsNearlyAll(({ meaning }) => meaning === failed.meaning)
      ? 'mixes up the players'
      : undefined;
  }
  if (failed.isPositive) return whyMissed(evidence, failed);

  const saysDraw =
    section.task.returns === 'status' && acceptedFor(section, 'draw').includes(value as Value);
  if (saysDraw) return 'calls the game a draw too soon';
  // The other player has won.
  const isWon = ({ position }: Case): boolean => position.status === 'won';
  if (isWon(failed) && failsNearlyAll(isWon)) return 'does not check whose marks make the pattern';
  return whyFalseWin(evidence, failed);
}

function failureRate({ hasFailed }: Evidence, cases: readonly Case[]): number {
  return cases.filter(hasFailed).length / cases.length;
}

function whyFalseWin(evidence: Evidence, failed: Case): string | undefined {
  const byKind = groupBy(
    evidence.cases.filter(({ kind }) => kind in FALSE_WINS),
    ({ kind }) => kind,
  );
  const ownRate = failureRate(evidence, byKind.get(failed.kind) ?? [failed]);
  // One bug spills over into other kinds of case, but hits its own kind hardest.
  const others = [...byKind].filter(([kind]) => kind !== failed.kind);
  const isHardestHit =
    others.length > 0 && others.every(([, cases]) => failureRate(evidence, cases) < ownRate);
  return isHardestHit ? FALSE_WINS[failed.kind] : undefined;
}

function whyMissed(evidence: Evidence, failed: Case): string | undefined {
  const wins = {
    ...evidence,
    cases: evidence.cases.filter(({ position }) => position.status === 'won'),
  };
  const general =
    failed.position.status === 'won'
      ? (missesPlayer(wins, failed) ?? missesLines(wins, failed) ?? stopsAtEmptyLine(wins))
      : undefined;
  return general ?? missesOneKind(evidence, failed);
}

/** Whether every case that a hypothesis predicts to fail does fail, while some other case passes. */
function isBorneOut({ cases, hasFailed }: Evidence, isPredicted: (each: Case) => boolean): boolean {
  return cases.filter(isPredicted).every(hasFailed) && !cases.every(hasFailed);
}

function missesPlayer(wins: Evidence, failed: Case): string | undefined {
  const fits = isBorneOut(wins, ({ position }) => position.winner === failed.position.winner);
  return fits ? "finds one player's wins only; check how the other's mark is spelt" : undefined;
}

function missesLines(wins: Evidence, failed: Case): string | undefined {
  const { compiled } = wins.record.section.game;
  const patterns = new Map(
    wins.cases.map((each) => [each, winsIn(compiled, each.position).map(({ cells }) => cells)]),
  );
  const patternsIn = (each: Case) => patterns.get(each) ?? [];

  const direction = kindOfPattern(patternsIn(failed)[0], compiled.rules.cols);
  const isOnlyThatWay = (each: Case): boolean =>
    patternsIn(each).every((cells) => kindOfPattern(cells, compiled.rules.cols) === direction);
  // A function that needs a mark too many misses every direction, but finds some long runs.
  const findsOthers = wins.cases.some(
    (each) => SINGLE_WINS.includes(each.kind) && !wins.hasFailed(each),
  );
  const isLeftOut = findsOthers && isOnlyThatWay(failed) && isBorneOut(wins, isOnlyThatWay);
  if (isLeftOut && direction in MISSED_DIRECTIONS) return MISSED_DIRECTIONS[direction];

  // If it leaves lines out, then a line that it misses once, it misses wherever that line stands alone.
  const alone = wins.cases.filter((each) => patternsIn(each).length === 1);
  const missedLines = [...groupBy(alone, (each) => patternsIn(each)[0].join()).values()].filter(
    (own) => own.some(wins.hasFailed),
  );
  const fits =
    missedLines.every((own) => own.every(wins.hasFailed)) &&
    missedLines.some((own) => own.length >= MIN_MISSES_OF_A_LINE) &&
    !alone.every(wins.hasFailed);
  if (!fits || patternsIn(failed).length > 1) return undefined;
  return 'leaves out some of the places where a win can be; check that each loop goes right up to the edges';
}

/** Empty cells are all equal, so a careless test takes them for a line, and returns the empty mark. */
function stopsAtEmptyLine({ record, cases, hasFailed }: Evidence): string | undefined {
  const { matcher } = record.section.game.compiled;
  const patterns = [...matcher.patterns()];
  const hasEmptyLine = ({ position: { marks } }: Case): boolean =>
    patterns.some(({ cells }) => cells.every((cell) => marks[cell] === EMPTY));
  const failed = cases.filter(hasFailed);
  // If every board has an empty line, the results cannot speak for or against.
  const fits =
    failed.every(hasEmptyLine) &&
    !cases.every(hasEmptyLine) &&
    failed.length >= MIN_EMPTY_LINE_MISS_RATE * cases.filter(hasEmptyLine).length;
  return fits ? 'returns before it has looked at every line, as when empty cells match' : undefined;
}

function missesOneKind(evidence: Evidence, { kind }: Case): string | undefined {
  const ownRate = failureRate(
    evidence,
    evidence.cases.filter((each) => each.kind === kind),
  );
  const plainRate = failureRate(
    evidence,
    evidence.cases.filter((each) => SINGLE_WINS.includes(each.kind)),
  );
  // Some plain wins pass through a free space, so those may fail with it.
  const findsPlainWins = kind === 'free spaces' ? plainRate < 1 : plainRate === 0;
  return ownRate >= MIN_MISS_RATE && findsPlainWins ? MISSES[kind] : undefined;
}
