// The line protocol between the grader and a running submission. docs/line-protocol.md defines it.
import { symbolOf } from '../board/cells.js';
import type { Outcome } from '../grade/feedback.js';
import type { Case } from '../grade/suite.js';
import { checkLimit, MAX_OUTPUT_BYTES } from '../internal/limits.js';

const TAG = '@gridrules ';

export function requestFor({ task, sample, player }: Case, number: number): string {
  const { rows, cols } = task.compiled.rules;
  const [row, col] =
    sample.last < 0 ? [-1, -1] : [Math.floor(sample.last / cols), sample.last % cols];
  return `${number} ${task.function} ${rows} ${cols} ${task.k} ${player} ${row} ${col} ${Array.from(sample.marks, symbolOf).join('')}\n`;
}

/** The answer to a request, or a word from one of our own adapters about the loading of the file. */
export type Reply =
  | { readonly number: number; readonly outcome: Outcome }
  | { readonly word: 'loading' | 'ready' | 'note' | 'unfit'; readonly text: string };

/** Reads a line. It gives `undefined` for what the program prints for its own reasons. */
function readReply(line: string): Reply | undefined {
  // A print with no line end of its own may come first.
  const start = line.indexOf(TAG);
  if (start < 0) return undefined;
  const match = /^(?:(\d{1,9}) ([=!])|(loading|ready|note|unfit))(?: (.*))?$/s.exec(
    line.slice(start + TAG.length).trimEnd(),
  );
  if (!match) return undefined;
  const [, number, sign, word, text = ''] = match as (string | undefined)[];
  if (word) return { word: word as 'note', text };
  return {
    number: Number(number),
    outcome: sign === '!' ? { mishap: text || 'failed' } : readValue(text),
  };
}

function readValue(text: string): Outcome {
  try {
    if (text.length < 400 && !/^\s*[[{]/.test(text)) return { value: JSON.parse(text) as unknown };
  } catch {
    // It is the language's own way to write something that is no mark.
  }
  return { described: text.slice(0, 400) || 'nothing' };
}

/** Cuts a program's output into replies, and refuses a flood between two of them. */
export class ReplyReader {
  private rest = '';
  private noise = 0;

  /** `accept` says whether a reply was of use. Those that are not count as noise. */
  read(chunk: string, accept: (reply: Reply) => boolean): void {
    const lines = chunk.split('\n');
    lines[0] = this.rest + lines[0];
    const unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const reply = readReply(line);
      this.noise = reply && accept(reply) ? 0 : this.noise + line.length + 1;
    }
    // Only the end of a long line can hold a reply.
    this.rest = unfinished.slice(-4_096);
    this.noise += unfinished.length - this.rest.length;
    checkLimit(this.noise, MAX_OUTPUT_BYTES, 'characters printed during one call');
  }
}
