// Two games must not expect different answers to one and the same call, or no student could pass both.
import { ReadonlyBoard } from '../board/board.js';
import { openingMarks } from '../board/layout.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { describeValue, fail, GridRulesError } from '../errors.js';
import { judge, type Verdict } from '../game/judge.js';
import { storeRules } from '../game/rules.js';
import { groupBy } from '../internal/lists.js';
import { stepsFor } from './calls.js';
import type { Case } from './cases.js';
import { writeMark } from './notation.js';
import { openingArguments, type Section } from './section.js';
import { TASK_TYPES } from './tasks/index.js';
import { verdict, verdictOn } from './tasks/verdict.js';
import type { Data } from './types.js';

/** `bySection` holds the cases of each section, and none is empty. */
export function checkAgreement(bySection: readonly (readonly Case[])[]): void {
  for (const ofTask of groupBy(bySection, ([{ section }]) => section.task).values()) {
    if (ofTask.length === 1) continue;
    const sections = ofTask.map(([{ section }]) => section);
    if (TASK_TYPES[sections[0].task.returns] !== verdict) {
      checkRepeatedCalls(ofTask.flat());
      continue;
    }
    for (const cases of ofTask) {
      const rivals = sections.filter((other) => isIndistinguishable(cases[0].section, other));
      // Equal rules give equal verdicts, so one game stands for all that have them.
      const byRules = groupBy(rivals, rulesOf);
      byRules.delete(rulesOf(cases[0].section));
      for (const [other] of byRules.values()) checkVerdicts(cases, other);
    }
  }
}

function rulesOf({ game }: Section): string {
  return JSON.stringify(storeRules(game.compiled));
}

/** Whether another game's calls go to the same function, with nothing to tell them apart. */
function isIndistinguishable(section: Section, other: Section): boolean {
  const { assignment, task, game } = section;
  if (other === section || other.function !== section.function) return false;
  const args = [...section.args, ...openingArguments(task)];
  if (args.includes('k') && game.k !== other.game.k) return false;
  const a = game.compiled.rules;
  const b = other.game.compiled.rules;
  const hidesShape = assignment.flat && !args.includes('rows') && !args.includes('cols');
  return hidesShape ? a.rows * a.cols === b.rows * b.cols : a.rows === b.rows && a.cols === b.cols;
}

/** Judges one game's boards by the other's rules, even boards that are not among the other's cases. */
function checkVerdicts(cases: readonly Case[], other: Section): void {
  for (const each of cases) {
    const marks = asSeenBy(other, each.position.marks);
    const judged = marks && judgeIfPossible(other, marks);
    if (!judged || judged.status === 'impossible') continue;
    const { accepted } = verdictOn(
      other,
      { status: judged.status, winner: judged.winner },
      each.player,
    );
    checkCompatible(each, other, accepted);
  }
}

/** The board that would look the same to the student in another game, if there is one. */
function asSeenBy(other: Section, marks: Marks): Marks | undefined {
  const { values } = other.assignment.marks;
  const result = openingMarks(other.game.compiled.layout);
  for (const [cell, mark] of marks.entries()) {
    const value = writeMark(other, mark);
    if (result[cell] === EMPTY) {
      // A free space may look like a player's mark, and is then taken for one.
      result[cell] = [...values.keys()].find((each) => values.get(each) === value) ?? EMPTY;
    } else if (writeMark(other, result[cell]) !== value) {
      return undefined;
    }
  }
  return result;
}

function judgeIfPossible({ game }: Section, marks: Marks): Verdict | undefined {
  const { rules } = game.compiled;
  try {
    return judge(new ReadonlyBoard(rules, marks), rules);
  } catch (error) {
    // A board that is too hard to judge shows no conflict.
    if (error instanceof GridRulesError) return undefined;
    throw error;
  }
}

function checkRepeatedCalls(cases: readonly Case[]): void {
  const byCall = new Map<string, Case>();
  for (const each of cases) {
    const call = JSON.stringify(stepsFor(each.section, each.section.callables, each));
    const earlier = byCall.get(call);
    if (earlier) checkCompatible(earlier, each.section, each.accepted);
    else byCall.set(call, each);
  }
}

function checkCompatible(each: Case, other: Section, otherAccepted: readonly Data[]): void {
  const own = new Set(each.accepted.map((answer) => JSON.stringify(answer)));
  const bothThrow = own.size === 0 && otherAccepted.length === 0;
  if (bothThrow || otherAccepted.some((answer) => own.has(JSON.stringify(answer)))) return;
  const describe = (accepted: readonly Data[]): string =>
    accepted.length === 0 ? 'an exception' : describeValue(accepted[0]);
  fail(
    'invalid-data',
    `games[${each.section.game.index}] and games[${other.game.index}] expect different answers, ` +
      `${describe(each.accepted)} and ${describe(otherAccepted)}, to the same call of ${other.function} (case ${each.id}). ` +
      'Give each game its own "function", or add "k", "rows" or "cols" to args.',
  );
}
