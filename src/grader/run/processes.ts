// The one way in which the grader starts, times and ends a process. Ending one ends its children,
// and none outlives the grader.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { lazy } from '../../internal/lists.js';
import { numberedEntries, ProcessClock, readProcFile, TICK_MS, TimeBudget } from './clock.js';

/** The time for one of the grader's own adapters or launchers to start, and for a student's code to load. */
export const MS_TO_START = 60_000;
export const MS_TO_LOAD = 5_000;
const MS_TO_BUILD = 60_000;
const MS_TO_DRAIN_PIPES = 2_000;
/** How much of a process's standard error is kept, to say why it failed. */
const MAX_ERRORS_LENGTH = 20_000;
/** Standard input, output and error come before the two extra pipes. */
const FIRST_EXTRA_PIPE = 3;

const IS_WINDOWS = process.platform === 'win32';
/** Every descendant inherits this in its environment, even one that leaves its process group. */
const RUN_ID = randomUUID();

export type Environment = Readonly<Record<string, string>>;

/** How to start a process. No shell is used. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  /** All of its environment. It inherits nothing. */
  readonly env: Environment;
  /** Its input and output are descriptors 3 and 4, and not the standard streams. */
  readonly usesExtraPipes?: boolean;
}

export interface Watcher {
  readonly onOutput?: (text: string) => void;
  /** It has used the time that it was allowed, or the rest of its budget. */
  readonly onTimeUp?: () => void;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  /** The start of what it wrote to standard error. */
  readonly errors: string;
}

interface Allowance {
  msLeft: number;
  readonly budget?: TimeBudget;
}

const running = new Set<Child>();

export class Child {
  readonly pid: number | undefined;
  readonly input: Writable;
  /** It settles when all of the output has been read, and rejects if the program cannot be started. */
  readonly exit: Promise<Exit>;
  private allowance: Allowance = { msLeft: MS_TO_START };

  constructor(
    { command: [program, ...args], cwd, env, usesExtraPipes }: Launch,
    private readonly watcher: Watcher = {},
  ) {
    const child = spawn(program, args, {
      cwd,
      env: { ...env, GRIDRULES_RUN: RUN_ID },
      stdio: usesExtraPipes ? ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] : 'pipe',
      // This gives it a process group of its own. On Windows it would open a console.
      detached: !IS_WINDOWS,
    });
    this.pid = child.pid;
    const firstPipe = usesExtraPipes ? FIRST_EXTRA_PIPE : 0;
    this.input = child.stdio[firstPipe] as Writable;
    const output = child.stdio[firstPipe + 1] as Readable;
    output.setEncoding('utf8').on('data', (text: string) => watcher.onOutput?.(text));
    // A program that stops early breaks the pipes, and its exit tells the story.
    for (const stream of [this.input, output]) stream.on('error', () => undefined);
    this.exit = this.watch(child, program);
    running.add(this);
    informReaper();
  }

  /** Gives it this much of its own time from now on, which is also taken from `budget`. */
  allow(ms: number, budget?: TimeBudget): void {
    this.allowance = { msLeft: ms, budget };
  }

  /** Ends it, and the processes that it has started. */
  stop(): void {
    if (!running.delete(this) || this.pid === undefined) return;
    killTree(this.pid);
    informReaper();
  }

  private watch(child: ChildProcess, program: string): Promise<Exit> {
    const clock = new ProcessClock(child.pid);
    const ticker = setInterval(() => {
      this.charge(clock);
    }, TICK_MS);
    let errors = '';
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(0, MAX_ERRORS_LENGTH);
    });
    child.on('exit', () => {
      // On Windows its number is free again, and may soon be another process's.
      if (IS_WINDOWS) running.delete(this);
      this.stop();
      // A process that has left the group could hold the pipes open for ever.
      setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, MS_TO_DRAIN_PIPES).unref();
    });
    return new Promise((resolve, reject) => {
      child.on('error', (error) => {
        this.stop();
        const message = `Cannot start ${program}; is it installed, and on the PATH? (${error.message})`;
        reject(new Error(message, { cause: error }));
      });
      child.on('close', (code, signal) => {
        clearInterval(ticker);
        resolve({ code, signal, errors: errors.trim() });
      });
    });
  }

  private charge(clock: ProcessClock): void {
    if (!running.has(this)) return;
    const { allowance } = this;
    const { msRunning, msAsleep } = clock.read();
    // Node reads the pipes before this runs. If what it finds there earns a new allowance, then the
    // process was not late, and if it was asleep it was only waiting for the grader.
    setImmediate(() => {
      const isRenewed = this.allowance !== allowance;
      const ms = isRenewed ? msRunning : Math.max(msRunning, msAsleep);
      allowance.budget?.charge(ms);
      allowance.msLeft -= ms;
      if (this.allowance.msLeft < 0 || allowance.budget?.isSpent) this.watcher.onTimeUp?.();
    });
  }
}

function killTree(pid: number): void {
  if (IS_WINDOWS) {
    const taskkill = join(process.env.SystemRoot ?? 'C:/Windows', 'System32', 'taskkill.exe');
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
  }
  // A negative number stands for the whole process group.
  kill(IS_WINDOWS ? pid : -pid);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Ends every process of this run. */
export function stopAll(): void {
  for (const child of running) child.stop();
  if (process.platform !== 'linux') return;
  for (const pid of numberedEntries('/proc')) {
    if (readProcFile(`/proc/${pid}/environ`)?.includes(RUN_ID)) kill(Number(pid));
  }
}

/**
 * A grader that is killed, or runs out of memory, cannot clean up. So a shell reads a line of the
 * running groups whenever they change, and kills those of the last line when its input ends.
 */
const REAPER = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';

const getReaper = lazy(() => {
  const reaper = spawn('/bin/sh', ['-c', REAPER], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
    detached: true,
  });
  for (const emitter of [reaper, reaper.stdin]) emitter.on('error', () => undefined);
  reaper.unref();
  return reaper.stdin;
});

/** Windows needs none, as Node has it end a process's children with it. */
function informReaper(): void {
  const groups = [...running].flatMap(({ pid }) => (pid === undefined ? [] : -pid));
  if (!IS_WINDOWS) getReaper().write(`${groups.join(' ')}\n`);
}

export interface Finished {
  readonly isOk: boolean;
  /** The start of what it printed, with standard error last. */
  readonly output: string;
}

/** Runs a tool such as a compiler to its end, and then charges its time to `budget`, if there is one. */
export async function runTool(launch: Launch, budget?: TimeBudget): Promise<Finished> {
  let output = '';
  const own = new TimeBudget(MS_TO_BUILD);
  const child = new Child(launch, {
    onOutput: (text) => {
      output = (output + text).slice(0, MAX_ERRORS_LENGTH);
    },
    onTimeUp: () => {
      child.stop();
    },
  });
  child.allow(Infinity, own);
  child.input.end();
  const { code, errors } = await child.exit;
  budget?.charge(MS_TO_BUILD - own.msLeft);
  if (code === null || own.isSpent) {
    throw new Error(`${launch.command[0]} was stopped, or took more than a minute.`);
  }
  return { isOk: code === 0, output: (code === 0 ? output : output + errors).trim() };
}
