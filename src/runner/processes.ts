// Child processes that cannot outlive the grader.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const running = new Set<ChildProcess>();
/** Every descendant inherits this in its environment, even one that leaves its process group. */
const RUN = randomUUID();

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Starts a program, with no shell, in a process group of its own. The group ends when it does. */
export function start([program, ...args]: readonly string[], options: SpawnOptions): ChildProcess {
  const env = { ...process.env, ...options.env, GRIDRULES_RUN: RUN };
  const child = spawn(program, args, { ...options, env, detached: process.platform !== 'win32' });
  running.add(child);
  return child
    .on('error', () => running.delete(child))
    .on('exit', () => {
      stop(child);
      // A process that has left the group could hold the pipes open for ever.
      const timer = setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, 2_000);
      child.on('close', () => {
        clearTimeout(timer);
      });
    });
}

export function stop(child: ChildProcess): void {
  if (running.delete(child) && child.pid)
    kill(process.platform === 'win32' ? child.pid : -child.pid);
}

export function stopAll(): void {
  for (const child of running) stop(child);
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${pid}/environ`, 'latin1').includes(RUN)) kill(Number(pid));
    } catch {
      // It has gone, or it is somebody else's.
    }
  }
}

export function cannotStart(program: string, error: Error): Error {
  return new Error(`Cannot start ${program}; is it installed, and on the PATH? (${error.message})`);
}

/** Runs a compiler. It gives the start of what that printed if it failed, and `undefined` if not. */
export function build(command: readonly string[], cwd: string): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = start(command, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream
        ?.setEncoding('utf8')
        .on('data', (text: string) => (output = (output + text).slice(0, 2_000)));
    }
    const timer = setTimeout(() => {
      stop(child);
    }, 60_000);
    child.on('error', (error) => {
      reject(cannotStart(command[0], error));
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      if (code === null)
        reject(new Error(`${command[0]} was stopped, or took more than a minute.`));
      else resolve(code === 0 ? undefined : output.trim());
    });
  });
}
