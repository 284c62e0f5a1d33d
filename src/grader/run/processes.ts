// Child processes that cannot outlive the grader.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { numberedEntries, ProcessClock, readProcFile, TICK_MS, type TimeBudget } from './clock.js';

const running = new Set<ChildProcess>();
/** Every descendant inherits this in its environment, even one that leaves its process group. */
const RUN_ID = randomUUID();

/** The time for one of the grader's own adapters or launchers to start, and for a student's code to load. */
export const MS_TO_START = 60_000;
export const MS_TO_LOAD = 5_000;
/** How much of a process's standard error is kept, to say why it did not start. */
export const STDERR_TAIL_LENGTH = 300;
const MS_TO_DRAIN_PIPES = 2_000;
const MS_TO_BUILD = 60_000;
const MAX_BUILD_OUTPUT = 20_000;

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Starts a program, with no shell, in a process group of its own. The group ends when it does. */
export function start([program, ...args]: readonly string[], options: SpawnOptions): ChildProcess {
  const env = { ...process.env, ...options.env, GRIDRULES_RUN: RUN_ID };
  const child = spawn(program, args, { ...options, env, detached: process.platform !== 'win32' });
  running.add(child);
  child.on('error', () => running.delete(child));
  child.on('exit', () => {
    stop(child);
    // A process that has left the group could hold the pipes open for ever.
    const timer = setTimeout(() => {
      for (const stream of child.stdio) stream?.destroy();
    }, MS_TO_DRAIN_PIPES);
    child.on('close', () => {
      clearTimeout(timer);
    });
  });
  return child;
}

export function stop(child: ChildProcess): void {
  const wasRunning = running.delete(child);
  if (!wasRunning || child.pid === undefined) return;
  // A negative number stands for the whole process group.
  kill(process.platform === 'win32' ? child.pid : -child.pid);
}

export function stopAll(): void {
  for (const child of running) stop(child);
  if (process.platform !== 'linux') return;
  for (const pid of numberedEntries('/proc')) {
    if (readProcFile(`/proc/${pid}/environ`)?.includes(RUN_ID)) kill(Number(pid));
  }
}

export function cannotStart(program: string, error: Error): Error {
  return new Error(`Cannot start ${program}; is it installed, and on the PATH? (${error.message})`);
}

/**
 * Runs a compiler, and charges its time to `budget` if there is one. It gives the start of what the
 * compiler printed if that failed, and `undefined` if not.
 */
export function build(
  command: readonly string[],
  cwd: string,
  budget?: TimeBudget,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = start(command, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(0, MAX_BUILD_OUTPUT);
      });
    }
    const clock = new ProcessClock(child.pid);
    let msTaken = 0;
    const timer = setInterval(() => {
      const ms = clock.read();
      budget?.charge(ms);
      msTaken += ms;
      if (msTaken > MS_TO_BUILD) stop(child);
    }, TICK_MS);
    child.on('error', (error) => {
      reject(cannotStart(command[0], error));
    });
    child.on('close', (code) => {
      clearInterval(timer);
      if (code === null)
        reject(new Error(`${command[0]} was stopped, or took more than a minute.`));
      else resolve(code === 0 ? undefined : output.trim());
    });
  });
}
