import { listOf } from '../../internal/lists.js';

const CLEAR_LINE = '\r\u001b[K';

/** Grades up to `jobs` submissions at once, and hands the results over in the order of the submissions. */
export async function gradeAll<Submission, Result extends object>(
  submissions: readonly Submission[],
  jobs: number,
  grade: (submission: Submission) => Promise<Result>,
  take: (result: Result, submission: Submission) => void,
): Promise<void> {
  /** Results that are ready before an earlier one is. */
  const waiting = new Map<number, Result>();
  let started = 0;
  let taken = 0;

  function takeReady(): void {
    for (let result = waiting.get(taken); result; result = waiting.get(taken)) {
      take(result, submissions[taken]);
      waiting.delete(taken);
      taken++;
    }
  }

  function showCount(): void {
    if (taken < submissions.length)
      showProgress(`Graded ${taken + waiting.size} of ${submissions.length}…`);
  }

  async function work(): Promise<void> {
    while (started < submissions.length) {
      const index = started;
      started++;
      waiting.set(index, await grade(submissions[index]));
      showProgress('');
      takeReady();
      showCount();
    }
  }

  showCount();
  await Promise.all(listOf(Math.min(jobs, submissions.length), work));
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
}
