// What a class run ends with: the spread of scores, the commonest failures, and who needs a look.
import { shorten } from '../feedback/failure.js';
import { groupBy, listOf } from '../../internal/lists.js';
import { oneLine } from '../../internal/text.js';
import type { Result } from '../run/result.js';
import { isPassed, pointsFor } from './writer.js';

/** The bands of the histogram below full marks, each of which is as wide as the others. */
const BANDS = 5;
const BAND_LABEL_WIDTH = '80% to 99%'.length;
const MAX_BAR_LENGTH = 40;
const MAX_FAILURES_SHOWN = 5;
const MAX_REASON_LENGTH = 200;

/** It keeps only a few words for each student, so that a class need not be held in memory. */
export class Summary {
  private readonly scores: number[] = [];
  private readonly failures = new Map<string, number>();
  private readonly needLook: string[] = [];
  private count = 0;

  /** `points` is what a score of 1 is worth. */
  constructor(private readonly points: number) {}

  /** `problems` say which of the student's files could not be opened. */
  add(result: Result, problems: readonly string[]): void {
    this.count++;
    const reason = reasonToLook(result, problems);
    if (reason)
      this.needLook.push(`${result.name}: ${shorten(reason.split('\n')[0], MAX_REASON_LENGTH)}`);
    if (result.status !== 'graded') return;
    this.scores.push(result.report.score);
    const failed = result.report.categories.filter((category) => !isPassed(category));
    for (const name of new Set(failed.map((category) => category.name))) {
      this.failures.set(name, (this.failures.get(name) ?? 0) + 1);
    }
  }

  lines(): string[] {
    const { count, scores } = this;
    const commonest = [...this.failures]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_FAILURES_SHOWN)
      .map(([name, students]) => `${students} of ${scores.length} fail ${name}`);
    return [
      `Summary: ${scores.length} of ${count} graded`,
      ...(scores.length > 0 ? [this.statistics(), ...histogram(scores)] : []),
      ...listLines('Commonest failures', commonest),
      ...listLines('Needs a look', this.needLook),
    ];
  }

  private statistics(): string {
    const sorted = this.scores.toSorted((a, b) => a - b);
    const last = sorted.length - 1;
    const figures = {
      lowest: sorted[0],
      median: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
      mean: sorted.reduce((sum, score) => sum + score) / sorted.length,
      highest: sorted[last],
    };
    const parts = Object.entries(figures).map(
      ([name, score]) => `${name} ${pointsFor(score, this.points)}`,
    );
    return `  Scores out of ${this.points}: ${parts.join(', ')}`;
  }
}

/** A heading with its items below it, or nothing if there are none. */
export function listLines(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  return [`  ${heading}:`, ...items.map((item) => `    ${oneLine(item)}`)];
}

function reasonToLook(result: Result, problems: readonly string[]): string | undefined {
  if (result.status !== 'graded') return `${result.status}. ${result.error}`;
  const { score } = result.report;
  if (score === 1) return undefined;
  if (problems.length > 0) return problems[0];
  if (result.advice?.length) return result.advice[0];
  return score === 0 ? 'scored 0.' : undefined;
}

function histogram(scores: readonly number[]): string[] {
  const width = 100 / BANDS;
  const byBand = groupBy(scores, (score) => Math.floor(pointsFor(score, 100) / width));
  const counts = listOf(BANDS + 1, (band) => byBand.get(band)?.length ?? 0);
  const scale = Math.min(1, MAX_BAR_LENGTH / Math.max(...counts));
  const lines = counts.map((count, band) => {
    const label = band === BANDS ? '100%' : `${band * width}% to ${(band + 1) * width - 1}%`;
    const figure = String(count).padStart(String(scores.length).length);
    const bar = '#'.repeat(Math.ceil(count * scale));
    return `    ${label.padStart(BAND_LABEL_WIDTH)}  ${figure} ${bar}`.trimEnd();
  });
  return lines.reverse();
}
