// A launcher is a small program that runs a student's whole Python, Java or JavaScript program, and
// says exactly when that is waiting for input. The grader then never has to guess from a silence.
//
// The program's standard error is joined to its standard output. In that one stream, the launcher
// writes events: the character U+001E, `gridrules `, a `LauncherEvent` as JSON, and a line feed. An
// event may follow a prompt on the same line. All that the program has printed comes before it.
//
// After each `waits` event the runner sends one line, in UTF-8: the text that is typed, or for a
// click, a `Point` as JSON. It never closes the input; it kills the process when it has seen enough.
// The environment variable GRIDRULES_SEED is a whole number from which random numbers are seeded.
// GRIDRULES_WINDOW is 1 if the moves are clicks, and otherwise empty.
import type { Shape } from '../../program/conversation.js';
import { MAX_OUTPUT_BYTES } from '../protocol.js';

export type LauncherEvent =
  /** The student's code is about to run. Time is counted from here. */
  | { readonly event: 'started' }
  /** The program has used all of its input, and can do nothing until it gets more. */
  | { readonly event: 'waits'; readonly for: 'line' | 'click' }
  /**
   * The changes to its window since the last such event, sent before it waits, shows a message box,
   * closes the window or ends. `shapes` has those that are new or changed, and null for those that are gone, by their ids.
   */
  | {
      readonly event: 'drew';
      readonly shapes: Readonly<Record<string, Shape | null>>;
      /** Each text that has been drawn or set, in order, even one that is gone again. */
      readonly texts: readonly string[];
    }
  /**
   * These end the run. Without one, the end of the process is the program's own choice, whatever its
   * exit code.
   *
   * - `crashed`: an uncaught error. `text` follows "The program", as in
   *   "raised IndexError: list index out of range (game.py, line 12)".
   * - `invalid`: the code does not compile. `text` starts "It does not compile:".
   * - `unrunnable`: it needs something that the grader cannot give it, such as a missing package.
   * - `fault`: the fault is the grader's.
   */
  | { readonly event: 'crashed' | 'invalid' | 'unrunnable' | 'fault'; readonly text: string };

const EVENT_START = '\u001e';
const EVENT = /^gridrules (\{.*\})\r?$/s;

/** Cuts a launcher's stream into what the program printed, and events. */
export class EventReader {
  /** What has followed the start of an event, while its line is not complete. */
  private partial?: string;

  *read(chunk: string): Generator<string | LauncherEvent> {
    let rest = chunk;
    while (rest !== '') {
      const end = rest.indexOf(this.partial === undefined ? EVENT_START : '\n');
      const head = end < 0 ? rest : rest.slice(0, end);
      rest = end < 0 ? '' : rest.slice(end + 1);
      if (this.partial === undefined) {
        yield head;
        if (end >= 0) this.partial = '';
      } else if (end < 0 && this.partial.length < MAX_OUTPUT_BYTES) {
        this.partial += head;
      } else {
        const line = this.partial + head;
        this.partial = undefined;
        yield readEvent(line) ?? `${line}\n`;
      }
    }
  }
}

/** It gives `undefined` if the program printed that control character for reasons of its own. */
function readEvent(line: string): LauncherEvent | undefined {
  try {
    return JSON.parse(EVENT.exec(line)?.[1] ?? '') as LauncherEvent;
  } catch {
    return undefined;
  }
}
