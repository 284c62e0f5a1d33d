// One process of a student's program, from its start until it can go no further.
import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { GridRulesError } from '../../errors.js';
import type { CallableFacts, Outcome } from '../requests.js';
import { ProcessClock, TICK_MS, type TimeBudget } from './clock.js';
import { messageOf } from './errors.js';
import type { Program } from './languages/language.js';
import { cannotStart, MS_TO_START, start, STDERR_TAIL_LENGTH, stop } from './processes.js';
import { readFacts, ReplyReader, type Reply } from './protocol.js';

export interface SessionOptions {
  readonly program: Program;
  /** It is one of our adapters, which say when they are loading and ready. A user's driver does not. */
  readonly isAdapter: boolean;
  readonly cwd: string;
  readonly requests: Buffer;
  /** The ids of the first request, and of the one after the last. */
  readonly firstId: number;
  readonly endId: number;
  /** Replies may be held back, which is quicker, but hides which call it was that hung or crashed. */
  readonly batches: boolean;
  /** Of the file's top level, only definitions are run. */
  readonly definitionsOnly: boolean;
  readonly budget: TimeBudget;
  readonly msToLoad: number;
  /** Extra time for the first call, which may load more code, and runs before any just-in-time compiler has. */
  readonly msToWarmUp: number;
  /** The time limit of the request that is to be answered next. */
  readonly msForNextCall: () => number;
  readonly onOutcome: (outcome: Outcome) => void;
  readonly onNote?: (text: string) => void;
  readonly onReady?: (facts: CallableFacts[]) => void;
}

export interface Ending {
  readonly cause:
    'done' | 'hang' | 'flood' | 'crash' | 'out-of-time' | 'invalid' | 'unrunnable' | 'fault';
  /** How far an adapter got. A driver is always `ready`. */
  readonly stage: 'starting' | 'loading' | 'ready';
  readonly detail: string;
}

/** A batch of replies may have been held back this long. */
const MS_OF_GRACE = 100;
/** Standard input, output and error come before the two extra pipes. */
const FIRST_EXTRA_PIPE = 3;

export function runSession(options: SessionOptions): Promise<Ending> {
  return new Session(options).run();
}

class Session {
  private readonly child: ChildProcess;
  private stage: Ending['stage'];
  private ending?: Ending;
  private nextId: number;
  /** The program's own time that is left for what it is doing now. */
  private msLeft: number;
  private stderrTail = '';

  constructor(private readonly options: SessionOptions) {
    const { program, isAdapter, cwd, batches, definitionsOnly } = options;
    this.stage = isAdapter ? 'starting' : 'ready';
    this.nextId = options.firstId;
    this.msLeft = isAdapter ? MS_TO_START : options.msToLoad + options.msForNextCall();
    this.child = start(program.command, {
      cwd: program.cwd ?? cwd,
      stdio: program.usesExtraPipes ? ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] : 'pipe',
      env: {
        ...program.env,
        GRIDRULES_BATCH: batches ? '1' : '',
        GRIDRULES_DEFINITIONS_ONLY: definitionsOnly ? '1' : '',
      },
    });
  }

  run(): Promise<Ending> {
    const { child } = this;
    const { program, requests } = this.options;
    const firstPipe = program.usesExtraPipes ? FIRST_EXTRA_PIPE : 0;
    const input = child.stdio[firstPipe] as Writable;
    const output = child.stdio[firstPipe + 1] as Readable;
    const reader = new ReplyReader();
    output.setEncoding('utf8').on('data', (chunk: string) => {
      try {
        reader.read(chunk, (reply) => this.accept(reply));
      } catch (error) {
        if (error instanceof GridRulesError) this.end('flood');
        else this.end('fault', messageOf(error));
      }
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderrTail = (this.stderrTail + text).slice(-STDERR_TAIL_LENGTH);
    });
    // A program that stops early breaks the pipes, and its exit tells the story.
    for (const stream of [input, output]) stream.on('error', () => undefined);
    input.end(requests);

    const clock = new ProcessClock(child.pid);
    const timer = setInterval(() => {
      this.charge(clock.read());
    }, TICK_MS);
    return new Promise((resolve, reject) => {
      child.on('error', (error) => {
        reject(cannotStart(program.command[0], error));
      });
      child.on('close', (code, signal) => {
        clearInterval(timer);
        const how = signal ?? `exit code ${code ?? '?'}`;
        const detail = this.stage === 'starting' ? `${how} ${this.stderrTail.trim()}` : how;
        resolve(this.ending ?? { cause: 'crash', stage: this.stage, detail });
      });
    });
  }

  private charge(ms: number): void {
    const { budget } = this.options;
    budget.charge(ms);
    this.msLeft -= ms;
    // Replies that are waiting to be read get their turn before anything is called a hang.
    setImmediate(() => {
      if (budget.isSpent && this.stage !== 'starting') this.end('out-of-time');
      else if (this.msLeft < 0) this.end('hang');
    });
  }

  /** Says whether the reply was one that is due. */
  private accept(reply: Reply): boolean {
    const { options } = this;
    if (this.ending) return false;
    if ('id' in reply) {
      if (reply.id !== this.nextId || this.stage !== 'ready') return false;
      options.onOutcome(reply.outcome);
      this.nextId++;
      if (this.nextId === options.endId) this.end('done');
      else this.msLeft = options.msForNextCall() + MS_OF_GRACE;
      return true;
    }

    const { word, text } = reply;
    if (!options.isAdapter || (this.stage === 'ready' && word !== 'fault')) return false;
    if (word === 'note') {
      options.onNote?.(text);
    } else if (word === 'loading') {
      this.stage = word;
      this.msLeft = options.msToLoad;
    } else if (word === 'ready') {
      this.stage = word;
      this.msLeft = options.msToWarmUp + options.msForNextCall();
      options.onReady?.(readFacts(text));
    } else {
      this.end(word, text);
    }
    return true;
  }

  private end(cause: Ending['cause'], detail = ''): void {
    this.ending ??= { cause, stage: this.stage, detail };
    stop(this.child);
  }
}
