// How the runner talks to the adapters: the small programs that load a student's Python, Java or
// JavaScript and call it. Users' own drivers speak the simpler protocol in docs/grading-reference.md.
//
// A request is one line of JSON: `{"id":17,"steps":[[0,[[1,0],[0,2]],3]],"flush":true}`. The adapter
// seeds the language's random numbers from `id`, makes the calls in order, stops at the first that
// fails, and replies. It ends when its input does. Every line that it writes starts `@gridrules `:
//
//   loading           It has started, and is about to run the student's code.
//   note TEXT         Something went wrong while loading, which the student should know of.
//   ready JSON        It takes requests. JSON is a list of `CallableFacts`, one for each callable.
//   17 = JSON         Request 17 returned this value.
//   17 : JSON         Request 17 had this `Outcome`, which is more than a value.
//   invalid TEXT      The student's code is not a valid program. The adapter stops.
//   unrunnable TEXT   The code cannot be called, as when it defines none of the callables. It stops.
//   fault TEXT        The fault is the grader's, or that of the instructor's glue. It stops.
//
// Two environment variables, when they are "1", change what it does:
//
//   GRIDRULES_BATCH             It may hold replies back, and flush them after a request that has
//                               `flush`, or that ends 50 ms or more after the last flush.
//   GRIDRULES_DEFINITIONS_ONLY  An earlier attempt hung or crashed while loading, so it runs as
//                               little of the top level as it can.
import { checkLimit, isList, isRecord } from '../../internal/checks.js';
import { stepsOf, type Case } from '../cases.js';
import type { CallableFacts, Outcome } from '../requests.js';
import type { Data } from '../types.js';

/** Limit: characters that a submission may print during one call of the line protocol. */
export const MAX_OUTPUT_BYTES = 10_000_000;

const TAG = '@gridrules ';
const REPLY =
  /^(?:(?<id>\d{1,9}) (?<sign>[=!:])|(?<word>loading|ready|note|invalid|unrunnable|fault))(?: (?<text>.*))?$/s;
const MAX_DESCRIPTION_LENGTH = 400;
/** No answer is nested more deeply than a list of lists inside an outcome. */
const MAX_NESTED_BRACKETS = /[[{]{12}/;

export type AdapterEvent = 'loading' | 'ready' | 'note' | 'invalid' | 'unrunnable' | 'fault';

/** The answer to a request, or an adapter's word on how things stand. */
export type Reply =
  | { readonly id: number; readonly outcome: Outcome }
  | { readonly word: AdapterEvent; readonly text: string };

/** The requests for a suite's cases. They are written once, and sent to every submission. */
export class Requests {
  private readonly bytes: Buffer;
  /** Where each request starts, and where the last one ends. */
  private readonly offsets = [0];

  constructor(cases: readonly Case[], write: (each: Case, index: number) => string) {
    const lines = cases.map((each, index) => Buffer.from(`${write(each, index)}\n`));
    let offset = 0;
    for (const line of lines) {
      offset += line.length;
      this.offsets.push(offset);
    }
    this.bytes = Buffer.concat(lines);
  }

  /** From request number `from` up to, but not including, `to`. */
  slice(from: number, to: number): Buffer {
    return this.bytes.subarray(this.offsets[from], this.offsets[to]);
  }
}

/** `firstId` is the first case's place in the whole suite, so a case that is run alone is seeded alike. */
export function adapterRequests(cases: readonly Case[], firstId: number): Requests {
  return new Requests(cases, (each, index) =>
    JSON.stringify({
      id: firstId + index,
      steps: stepsOf(each),
      flush: needsFlush(cases, index) || undefined,
    }),
  );
}

/** A reply must not be held back behind a slow call, or behind one with another time limit. */
export function needsFlush(cases: readonly Case[], index: number): boolean {
  const { section } = cases[index];
  return section.task.returns === 'bestMove' || cases.at(index + 1)?.section !== section;
}

export function readFacts(text: string): CallableFacts[] {
  const facts = parseOrUndefined(text);
  return isList(facts) ? facts.map((each) => (isRecord(each) ? each : {})) : [];
}

/** Reads a line. It gives `undefined` for whatever the program prints for its own reasons. */
function readReply(line: string): Reply | undefined {
  // A print with no line end of its own may come first.
  const start = line.indexOf(TAG);
  if (start < 0) return undefined;
  const groups: Partial<Record<string, string>> | undefined = REPLY.exec(
    line.slice(start + TAG.length).trimEnd(),
  )?.groups;
  if (!groups) return undefined;
  const { id, sign, word, text = '' } = groups;
  if (word !== undefined) return { word: word as AdapterEvent, text };
  const outcome = readOutcome(sign, text);
  return outcome && { id: Number(id), outcome };
}

function readOutcome(sign: string | undefined, text: string): Outcome | undefined {
  if (sign === '!') return { error: { kind: 'thrown', text: text || 'failed' } };
  const parsed = parseOrUndefined(text);
  if (sign === ':') return isRecord(parsed) ? parsed : undefined;
  if (parsed !== undefined) return { value: parsed as Data };
  // It is the language's own way to write something that is not data.
  return { described: text.slice(0, MAX_DESCRIPTION_LENGTH) || 'nothing' };
}

function parseOrUndefined(text: string): unknown {
  if (MAX_NESTED_BRACKETS.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Cuts a program's output into replies, and refuses a flood between two of them. */
export class ReplyReader {
  private unfinishedLine = '';
  /** Characters printed since the last reply. */
  private noise = 0;

  /** `accept` says whether a reply was of use. Those that are not count as noise. */
  read(chunk: string, accept: (reply: Reply) => boolean): void {
    const lines = chunk.split('\n');
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) {
      const reply = readReply(line);
      const isUseful = reply !== undefined && accept(reply);
      this.noise = isUseful ? 0 : this.noise + line.length + 1;
    }
    checkLimit(
      this.noise + this.unfinishedLine.length,
      MAX_OUTPUT_BYTES,
      'characters printed during one call',
    );
  }
}
