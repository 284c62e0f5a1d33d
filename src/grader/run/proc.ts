// What Linux's /proc says about running processes. See proc(5). A process may end at any moment,
// so each function gives an empty answer for one that has gone.
import { readdirSync, readFileSync } from 'node:fs';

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
