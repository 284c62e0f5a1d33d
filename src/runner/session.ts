import type { Readable, Writable } from 'node:stream';
import type { Outcome } from '../grade/feedback.js';
import type { Program } from './languages.js';
import { cannotStart, start, stop } from './processes.js';
import { ReplyReader, type Reply } from './protocol.js';

export interface Session {
  readonly program: Program;
  readonly cwd: string;
  readonly requests: Buffer;
  /** The numbers of the first request, and of the one after the last. */
  readonly from: number;
  readonly to: number;
  /** Replies may be held back, which is quicker, but hides which call it was that hung or crashed. */
  readonly batches: boolean;
  /** Of the file's top level, only definitions are run. */
  readonly definitionsOnly: boolean;
  readonly msPerCall: number;
  readonly deadline: number;
  answer(outcome: Outcome): void;
  note(text: string): void;
}

export interface Ending {
  readonly cause: 'done' | 'hang' | 'flood' | 'crash' | 'unfit' | 'deadline';
  /** How far an adapter got. Any other program is always `ready`. */
  readonly stage: 'starting' | 'loading' | 'ready';
  readonly detail: string;
}

const MS_TO_START = 60_000;
const MS_TO_LOAD = 3_000;

/** Runs one process, until it has answered every request or can go no further. */
export function runSession(session: Session): Promise<Ending> {
  const { program, msPerCall } = session;
  return new Promise((resolve, reject) => {
    const child = start(program.command, {
      cwd: session.cwd,
      stdio: program.usesExtraPipes ? ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] : 'pipe',
      env: {
        GRIDRULES_BATCH: session.batches ? '1' : '',
        GRIDRULES_DEFINITIONS_ONLY: session.definitionsOnly ? '1' : '',
        PYTHONHASHSEED: '0',
        PYTHONUTF8: '1',
        OPENBLAS_NUM_THREADS: '1',
      },
    });
    const [input, output] = child.stdio.slice(program.usesExtraPipes ? 3 : 0) as [
      Writable,
      Readable,
    ];
    let stage: Ending['stage'] = program.isAdapter ? 'starting' : 'ready';
    let ending: Ending | undefined;
    let next = session.from;
    let lastWords = '';
    let due = performance.now() + (program.isAdapter ? MS_TO_START : MS_TO_LOAD + msPerCall);
    const end = (cause: Ending['cause'], detail = ''): void => {
      ending ??= { cause, stage, detail };
      stop(child);
    };
    const watch = setInterval(() => {
      // Replies that are waiting to be read get their turn before anything is called a hang.
      setImmediate(() => {
        if (performance.now() > session.deadline && stage !== 'starting') end('deadline');
        else if (performance.now() > due) end('hang');
      });
    }, 50);

    function accept(reply: Reply): boolean {
      if (ending) return false;
      if ('number' in reply) {
        if (reply.number !== next || stage !== 'ready') return false;
        session.answer(reply.outcome);
        if (++next === session.to) end('done');
      } else if (stage === 'ready') return false;
      else if (reply.word === 'note') session.note(reply.text);
      else if (reply.word === 'unfit') end('unfit', reply.text);
      else stage = reply.word;
      return true;
    }

    const reader = new ReplyReader();
    output.setEncoding('utf8').on('data', (chunk: string) => {
      const before = `${stage} ${next}`;
      try {
        reader.read(chunk, accept);
      } catch {
        end('flood');
      }
      if (before !== `${stage} ${next}`)
        due = performance.now() + msPerCall + (next === session.from ? MS_TO_LOAD : 100);
    });
    child.stderr
      ?.setEncoding('utf8')
      .on('data', (text: string) => (lastWords = (lastWords + text).slice(-300)));
    // A program that stops early breaks the pipes, and its exit tells the story.
    for (const stream of [input, output]) stream.on('error', () => undefined);
    input.end(session.requests);
    child.on('error', (error) => {
      reject(cannotStart(program.command[0], error));
    });
    child.on('close', (code, signal) => {
      clearInterval(watch);
      const how = signal ?? `exit code ${code ?? '?'}`;
      resolve(
        ending ?? {
          cause: 'crash',
          stage,
          detail: stage === 'starting' ? `${how} ${lastWords.trim()}` : how,
        },
      );
    });
  });
}
