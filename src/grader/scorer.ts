import { groupBy } from '../internal/lists.js';
import { withoutDefaults } from '../internal/stored.js';
import { categoryOf, type Case, type SuiteSection } from './cases.js';
import type { StudentCode } from './feedback/code.js';
import { describeFailure, describeFinding, shortestFailure } from './feedback/failure.js';
import { findMismatches } from './feedback/mismatch.js';
import { KINDS, type Kind } from './kinds.js';
import type { Outcome } from './requests.js';
import type { Category, Failure, Report } from './results.js';
import {
  scoreSection,
  weightedMean,
  withShares,
  type ScoredSection,
  type SectionRecord,
} from './scores.js';
import { nameTask, type Suite } from './suite.js';
import { TASK_TYPES } from './tasks/index.js';
import type { Data } from './types.js';

/** Collects the outcomes of one submission, and makes its report. */
export class Scorer {
  private readonly records = new Map<SuiteSection, SectionRecord>();

  constructor(private readonly suite: Suite) {}

  /** Says whether the case passed. */
  record(each: Case, outcome: Outcome): boolean {
    const { section } = each;
    const { cases, failures, rightAnswers } = this.recordOf(section);
    const type = TASK_TYPES[section.task.returns];
    cases.push(each);
    if (!type.isRight(section, each, outcome)) {
      failures.set(each, outcome);
      return false;
    }
    const answer = outcome.value ?? null;
    // Most answers are single values, which need not be written out to be compared.
    const isKnown = (other: Data): boolean =>
      other === answer || JSON.stringify(other) === JSON.stringify(answer);
    const isWanted = rightAnswers.length < 2 && !each.hidden && !rightAnswers.some(isKnown);
    if (type.review || isWanted) rightAnswers.push(answer);
    return true;
  }

  report(code: StudentCode): Report {
    const { assignment } = this.suite;
    const sections = [...this.records.values()]
      .sort(
        ({ section: a }, { section: b }) =>
          a.task.index - b.task.index || a.game.index - b.game.index,
      )
      .map((record) => this.score(record));

    // With a single case picked out, a task or a game may have no section, and then has no weight.
    const tasks = assignment.tasks.map((task) => {
      const own = sections.filter(({ section }) => section.task === task);
      const score = weightedMean(
        own.map(({ section, score }) => ({ score, weight: section.game.weight })),
      );
      return { name: nameTask(assignment, task), score, weight: own.length > 0 ? task.weight : 0 };
    });
    const games = assignment.games.map((game) => {
      const own = sections.filter(
        ({ section }) => section.game === game || section.task.returns === 'card',
      );
      const score = weightedMean(
        own.map(({ section, score }) => ({ score, weight: section.task.weight })),
      );
      return { name: game.name, score, weight: own.length > 0 ? game.weight : 0 };
    });
    return withoutDefaults({
      score: weightedMean(tasks),
      games: withShares(games),
      tasks: assignment.listsTasks ? withShares(tasks) : undefined,
      categories: sections.flatMap((section) => categoriesOf(section, code)),
      ...findMismatches(sections, code, this.suite.isPartial === true),
    });
  }

  private recordOf(section: SuiteSection): SectionRecord {
    let record = this.records.get(section);
    if (!record) {
      record = { section, cases: [], failures: new Map(), rightAnswers: [] };
      this.records.set(section, record);
    }
    return record;
  }

  private score(record: SectionRecord): ScoredSection {
    const { section, cases, failures, rightAnswers } = record;
    const type = TASK_TYPES[section.task.returns];
    const findings = this.suite.isPartial ? [] : (type.review?.(section, rightAnswers) ?? []);
    const checks = findings.map(({ problem }) => problem === undefined);
    const categories = [...groupBy(cases, ({ kind }) => kind).values()];
    return {
      ...record,
      findings,
      score: scoreSection(categories, (each) => !failures.has(each), checks),
    };
  }
}

function categoriesOf(record: ScoredSection, code: StudentCode): Category[] {
  const { section, cases, failures, findings } = record;
  const { assignment, task, game } = section;

  function category(
    kind: Kind,
    passed: number,
    total: number,
    isHidden: boolean,
    describe: () => Failure,
  ): Category {
    return withoutDefaults({
      name: categoryOf({ section, kind }),
      game: game.index,
      task: task.index,
      function: section.function,
      description: KINDS[kind],
      passed,
      total,
      failure: isHidden || passed === total ? undefined : describe(),
      hidden: isHidden ? true : undefined,
    });
  }

  const ofCases = [...groupBy(cases, ({ kind }) => kind)].map(([kind, own]) => {
    const failed = own.filter((each) => failures.has(each));
    const describe = () => describeFailure(record, shortestFailure(record, failed), code);
    return category(kind, own.length - failed.length, own.length, own[0].hidden, describe);
  });
  const ofFindings = findings.map(({ kind, problem }) => {
    const isHidden = cases[0].hidden || assignment.hiddenKinds.includes(kind);
    const describe = () => describeFinding(cases[0], problem ?? '', code);
    return category(kind, problem === undefined ? 1 : 0, 1, isHidden, describe);
  });
  return [...ofCases, ...ofFindings];
}
