// Measures the time that is a program's own. That is the time in which it runs or chooses to sleep,
// and not the time in which it waits for a core, so a busy machine does not change a grade. This
// needs Linux's /proc. Elsewhere, all the time that passes is counted.
import { readdirSync, readFileSync } from 'node:fs';

export const TICK_MS = 50;

/** The time that a submission has left, across all its files and processes. */
export class TimeBudget {
  constructor(public msLeft: number) {}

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

  /** Its own time since the last reading, which is the longer of these two. Read it about once a tick. */
  read(): { msRunning: number; msAsleep: number } {
    const now = performance.now();
    const elapsed = now - this.lastReading;
    this.lastReading = now;
    if (process.platform !== 'linux' || this.pid === undefined) {
      return { msRunning: elapsed, msAsleep: 0 };
    }

    const threads = threadsAtWork(this.pid);
    // Only the busiest thread counts: the others, such as a just-in-time compiler, would run beside it.
    let msRunning = 0;
    for (const { id, cpuMs } of threads) {
      msRunning = Math.max(msRunning, cpuMs - (this.cpuMsByThread.get(id) ?? 0));
      this.cpuMsByThread.set(id, cpuMs);
    }
    // If this reading is late, the program may have been waiting for the grader, so one tick is the most.
    const msAsleep = threads.some(({ isBusy }) => isBusy) ? 0 : Math.min(elapsed, TICK_MS);
    return { msRunning, msAsleep };
  }
}

// What Linux's /proc says about running processes. See proc(5). A process may end at any moment,
// so each function gives an empty answer for one that has gone.

/** /proc counts CPU time in hundredths of a second. */
const MS_PER_JIFFY = 10;
/** Places in a stat file, counted from the field that follows the program's name. */
const FIELD = { state: 0, processGroup: 2, userTime: 11, systemTime: 12 };
/** Running or waiting for a core, and waiting for a disk. */
const BUSY_STATES = ['R', 'D'];

export interface Thread {
  readonly id: string;
  /** The id of its process, which is also that of the process's main thread. */
  readonly pid: string;
  readonly isBusy: boolean;
  readonly cpuMs: number;
}

/** The threads of a process that leads its own group. If those are all idle, those of the whole group. */
export function threadsAtWork(leader: number): Thread[] {
  const own = threadsOf(String(leader));
  // It may be a script that is waiting for the real program.
  return own.some(({ isBusy }) => isBusy) ? own : groupOf(leader).flatMap(threadsOf);
}

export function threadsOf(pid: string): Thread[] {
  return numberedEntries(`/proc/${pid}/task`).flatMap((id) => {
    const fields = statFields(`/proc/${pid}/task/${id}/stat`);
    if (!fields) return [];
    const jiffies = Number(fields[FIELD.userTime]) + Number(fields[FIELD.systemTime]);
    const isBusy = BUSY_STATES.includes(fields[FIELD.state]);
    return { id, pid, isBusy, cpuMs: jiffies * MS_PER_JIFFY };
  });
}

function groupOf(leader: number): string[] {
  return numberedEntries('/proc').filter(
    (pid) => statFields(`/proc/${pid}/stat`)?.[FIELD.processGroup] === String(leader),
  );
}

export function numberedEntries(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

export function readProcFile(path: string): string | undefined {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return undefined;
  }
}

function statFields(path: string): string[] | undefined {
  const text = readProcFile(path);
  // The name is in brackets, and may itself hold spaces and brackets.
  return text?.slice(text.lastIndexOf(') ') + ') '.length).split(' ');
}
