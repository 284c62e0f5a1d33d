// A whole program in a language that the assignment says how to build and run. It has no launcher,
// so the runner watches its system calls.
import { readlinkSync } from 'node:fs';
import { readProcFile, threadsAtWork, threadsOf, type Thread } from '../clock.js';
import type { Prepare } from '../languages/language.js';
import { Child } from '../processes.js';

/** Runs the rest of the command with its standard error joined to its standard output. */
const JOIN_OUTPUTS = ['sh', '-c', 'exec "$@" 2>&1', 'sh'];
/** C's library holds a prompt back unless it is writing to a terminal. This stops that. */
const UNBUFFERED = ['stdbuf', '-o0'];
const ENVIRONMENT = {
  // stdbuf works by loading a library first, which AddressSanitizer would otherwise refuse.
  ASAN_OPTIONS: 'verify_asan_link_order=0',
  PYTHONUNBUFFERED: '1',
  // Without this, `clear` complains.
  TERM: 'xterm',
};

/** `prepare` builds a program with the assignment's commands for files with that `ending`. */
export function setUpOtherLanguage(ending: string, prepare: Prepare): Prepare {
  if (!canWatchPrograms()) {
    throw new Error(
      `A whole program in "${ending}" files can be graded only on Linux (x64 or arm64), where /proc/PID/syscall shows when it is waiting for input.`,
    );
  }
  return async (candidate, work, run) => {
    const program = await prepare(candidate, work, run);
    // Inside a shell, a missing program would look like one that ends at once, and cost the student marks.
    for (const name of [UNBUFFERED[0], program.command[0]]) {
      const { isOk } = await run(['sh', '-c', 'command -v "$1"', 'sh', name], program.cwd ?? '.');
      if (!isOk) throw new Error(`Cannot start ${name}; is it installed, and on the PATH?`);
    }
    return {
      ...program,
      command: [...JOIN_OUTPUTS, ...UNBUFFERED, ...program.command],
      env: { ...program.env, ...ENVIRONMENT },
    };
  };
}

function canWatchPrograms(): boolean {
  if (process.platform !== 'linux') return false;
  const probe = new Child({ command: ['/bin/sh', '-c', 'read line'], cwd: '.', env: {} });
  const canSee = canSeeSystemCalls(probe.pid);
  probe.stop();
  return canSee;
}

// Tells whether a program in any language is waiting for its input, by asking Linux which system
// call it is in. Unlike a period of silence, that does not depend on how busy the machine is.

interface SystemCalls {
  /** Those that read from the descriptor that is their first argument. */
  readonly reads: readonly number[];
  /** Those that wait on several descriptors, each with the place of its timeout among its arguments. */
  readonly polls: Readonly<Record<number, { readonly timeout: number; readonly never: RegExp }>>;
}

/** A timeout of "never" is -1 for a number of milliseconds, and a null pointer for a structure. */
const MINUS_ONE = /^0xf{8,}$/;
const NULL = /^0x0$/;
const POLL = { timeout: 2, never: MINUS_ONE };
const PPOLL = { timeout: 2, never: NULL };
const SELECT = { timeout: 4, never: NULL };
const EPOLL = { timeout: 3, never: MINUS_ONE };

/** The numbers are those of read and readv, and of each processor's forms of poll, select and epoll_wait. */
const SYSTEM_CALLS: Partial<Record<string, SystemCalls>> = {
  x64: {
    reads: [0, 19],
    polls: { 7: POLL, 271: PPOLL, 23: SELECT, 270: SELECT, 232: EPOLL, 281: EPOLL },
  },
  arm64: { reads: [63, 65], polls: { 73: PPOLL, 72: SELECT, 22: EPOLL } },
};

/** Whether {@link isWaitingForInput} works here. `pid` is any child process that is still running. */
function canSeeSystemCalls(pid: number | undefined): boolean {
  return process.arch in SYSTEM_CALLS && readProcFile(`/proc/${String(pid)}/syscall`) !== undefined;
}

/** The process must lead its own process group. */
export function isWaitingForInput(leader: number): boolean {
  const input = targetOf(String(leader), 0);
  const threads = threadsAtWork(leader);
  if (input === undefined || !threads.some((thread) => isBlockedOn(input, thread))) return false;
  // This comes second, as the thread that reads may only just have passed a line to another.
  const processes = [...new Set(threads.map(({ pid }) => pid))];
  return !processes.flatMap(threadsOf).some(({ isBusy }) => isBusy);
}

function isBlockedOn(input: string, { pid, id }: Thread): boolean {
  const calls = SYSTEM_CALLS[process.arch];
  // This is the call's number and its arguments, or "running".
  const [number, ...args] = readProcFile(`/proc/${pid}/task/${id}/syscall`)?.split(' ') ?? [];
  if (!calls || args.length === 0) return false;
  if (calls.reads.includes(Number(number))) return targetOf(pid, Number(args[0])) === input;
  // A runtime's helper threads wait like this all the time, so only the main thread counts.
  if (id !== pid || !(Number(number) in calls.polls)) return false;
  const { timeout, never } = calls.polls[Number(number)];
  return never.test(args[timeout]);
}

/** What a descriptor is open on, such as `socket:[1234]`. */
function targetOf(pid: string, descriptor: number): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
  } catch {
    return undefined;
  }
}
