// Measures the time that is a program's own. That is the time in which it runs or chooses to sleep,
// and not the time in which it waits for a core, so a busy machine does not change a grade. This
// needs Linux's /proc. Elsewhere, all the time that passes is counted.
import { threadsAtWork } from './proc.js';

export const TICK_MS = 50;

/** The time that a submission has left, across all its files and processes. */
export class TimeBudget {
  constructor(private msLeft: number) {}

  get isSpent(): boolean {
    return this.msLeft <= 0;
  }

  charge(ms: number): void {
    this.msLeft -= ms;
  }
}

export class ProcessClock {
  private lastReading = performance.now();
  private readonly cpuMsByThread = new Map<string, number>();

  /** The process must lead its own process group. */
  constructor(private readonly pid: number | undefined) {}

  /** The milliseconds of its own since the last reading. Read it about once a tick. */
  read(): number {
    const now = performance.now();
    const elapsed = now - this.lastReading;
    this.lastReading = now;
    if (process.platform !== 'linux' || this.pid === undefined) return elapsed;

    const threads = threadsAtWork(this.pid);
    // Only the busiest thread counts: the others, such as a just-in-time compiler, would run beside it.
    let running = 0;
    for (const { id, cpuMs } of threads) {
      running = Math.max(running, cpuMs - (this.cpuMsByThread.get(id) ?? 0));
      this.cpuMsByThread.set(id, cpuMs);
    }
    // If this reading is late, the program may have been waiting for the grader, so one tick is the most.
    const asleep = threads.some(({ isBusy }) => isBusy) ? 0 : Math.min(elapsed, TICK_MS);
    return Math.max(running, asleep);
  }
}
