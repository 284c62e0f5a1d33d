// One process of a student's program, from its start until it can go no further.
import { GridRulesError } from '../../errors.js';
import type { CallableFacts, Outcome } from '../requests.js';
import type { TimeBudget } from './clock.js';
import { messageOf } from './errors.js';
import { Child, type Launch } from './processes.js';
import { readFacts, ReplyReader, type Reply } from './protocol.js';

export interface SessionOptions {
  readonly launch: Launch;
  /** It is one of our adapters, which say when they are loading and ready. A user's driver does not. */
  readonly isAdapter: boolean;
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

export function runSession(options: SessionOptions): Promise<Ending> {
  return new Session(options).run();
}

class Session {
  private readonly child: Child;
  private readonly reader = new ReplyReader();
  private stage: Ending['stage'];
  private ending?: Ending;
  private nextId: number;

  constructor(private readonly options: SessionOptions) {
    const { launch, isAdapter, batches, definitionsOnly, budget } = options;
    this.stage = isAdapter ? 'starting' : 'ready';
    this.nextId = options.firstId;
    const env = {
      ...launch.env,
      GRIDRULES_BATCH: batches ? '1' : '',
      GRIDRULES_DEFINITIONS_ONLY: definitionsOnly ? '1' : '',
    };
    this.child = new Child(
      { ...launch, env },
      {
        onOutput: (text) => {
          this.read(text);
        },
        onTimeUp: () => {
          this.end(budget.isSpent ? 'out-of-time' : 'hang');
        },
      },
    );
    if (!isAdapter) this.allow(options.msToLoad + options.msForNextCall());
  }

  async run(): Promise<Ending> {
    const { requests, isAdapter } = this.options;
    // An adapter is left waiting for more, as Windows finds the children only of a process that is running.
    if (isAdapter) this.child.input.write(requests);
    else this.child.input.end(requests);
    const { code, signal, errors } = await this.child.exit;
    const how = signal ?? `exit code ${code ?? '?'}`;
    const detail = this.stage === 'starting' ? `${how} ${errors}` : how;
    return this.ending ?? { cause: 'crash', stage: this.stage, detail };
  }

  private allow(ms: number): void {
    this.child.allow(ms, this.options.budget);
  }

  private read(text: string): void {
    try {
      this.reader.read(text, (reply) => this.accept(reply));
    } catch (error) {
      if (error instanceof GridRulesError) this.end('flood');
      else this.end('fault', messageOf(error));
    }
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
      else this.allow(options.msForNextCall() + MS_OF_GRACE);
      return true;
    }

    const { word, text } = reply;
    if (!options.isAdapter || (this.stage === 'ready' && word !== 'fault')) return false;
    if (word === 'note') {
      options.onNote?.(text);
    } else if (word === 'loading') {
      this.stage = word;
      this.allow(options.msToLoad);
    } else if (word === 'ready') {
      this.stage = word;
      this.allow(options.msToWarmUp + options.msForNextCall());
      options.onReady?.(readFacts(text));
    } else {
      this.end(word, text);
    }
    return true;
  }

  private end(cause: Ending['cause'], detail = ''): void {
    this.ending ??= { cause, stage: this.stage, detail };
    this.child.stop();
  }
}
