// Measures the time that is a program's own. That is the time in which it runs or chooses to sleep,
// and not the time in which it waits for a core, so a busy machine does not change a grade. This
// needs Linux's /proc. Elsewhere, all the time that passes is counted.
import { readdirSync, readFileSync } from 'node:fs';

export const TICK_MS = 50;
/** /proc counts CPU time in hundredths of a second. */
const MS_PER_JIFFY = 10;
/** Places in a stat file, counted from the field that follows the program's name. See proc(5). */
const FIELD = { state: 0, processGroup: 2, userTime: 11, systemTime: 12 };
/** Running or waiting for a core, and waiting for a disk. */
const BUSY_STATES = ['R', 'D'];

interface Thread {
  readonly id: string;
  readonly isBusy: boolean;
  readonly cpuMs: number;
}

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

    let threads = threadsOf(String(this.pid));
    // It may be a script that is waiting for the real program.
    if (!threads.some(({ isBusy }) => isBusy)) threads = groupOf(this.pid).flatMap(threadsOf);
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

function threadsOf(pid: string): Thread[] {
  return numberedEntries(`/proc/${pid}/task`).flatMap((id) => {
    const fields = statFields(`/proc/${pid}/task/${id}/stat`);
    if (!fields) return [];
    const jiffies = Number(fields[FIELD.userTime]) + Number(fields[FIELD.systemTime]);
    return { id, isBusy: BUSY_STATES.includes(fields[FIELD.state]), cpuMs: jiffies * MS_PER_JIFFY };
  });
}

function groupOf(leader: number): string[] {
  return numberedEntries('/proc').filter(
    (pid) => statFields(`/proc/${pid}/stat`)?.[FIELD.processGroup] === String(leader),
  );
}

/** It is empty if the process has gone. */
export function numberedEntries(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

function statFields(path: string): string[] | undefined {
  try {
    const text = readFileSync(path, 'latin1');
    // The name is in brackets, and may itself hold spaces and brackets.
    return text.slice(text.lastIndexOf(') ') + ') '.length).split(' ');
  } catch {
    return undefined;
  }
}
