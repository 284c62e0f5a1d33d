// One run of a program, as a list of inputs and what came of each.
import { cleanText } from '../../internal/text.js';
import type { Announcement } from '../assignment/parsed.js';
import type { TestPosition } from '../positions/position.js';
import { endsInPause } from './phrases.js';

// How the grader sees a running program: it gives one input, and gets back all that the program did
// until it could go no further. The runner implements this with a process.

/** A place in a window, as fractions of its width and height, from the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A line to type, or a place to click. */
export type Input = string | Point;

/** Something that is drawn in a window. */
export interface Shape {
  /** Its class in graphics.py, such as `Circle`. */
  readonly kind: string;
  /** Two opposite corners of the rectangle round it, in the units of a `Point`: left, top, right, bottom. */
  readonly box: readonly [number, number, number, number];
  /** All else that affects how it looks, such as colours. It does not depend on where the shape is. */
  readonly style: string;
  /** What a `Text` says. */
  readonly text?: string;
}

/** Why a program has stopped for now, or for good. */
export type Pause =
  | { readonly state: 'waits'; readonly for: 'line' | 'click' }
  | { readonly state: 'exited' }
  /** `detail` completes a sentence that starts "The program", such as "raised KeyError: 3". */
  | { readonly state: 'crashed' | 'hung'; readonly detail: string };

/** What a program did after its start, or after one input. */
export type Response = Pause & {
  /** What it printed, on standard output and standard error together. */
  readonly output: string;
  /** Each text that it put in its window, even one that it has since removed. */
  readonly windowTexts: readonly string[];
  /** What its window holds now, or held when it closed. */
  readonly shapes: readonly Shape[];
  /** The shapes that it added or changed, as they were at each message box and at the end. */
  readonly drawn: readonly Shape[];
};

/** One run of a program. */
export interface Terminal {
  /** What it did before its first input. */
  start(): Promise<Response>;
  /** Gives it what it is waiting for. */
  send(input: Input): Promise<Response>;
  close(): void;
}

export interface Exchange extends Pick<Response, 'state' | 'output' | 'windowTexts'> {
  /** The line that was typed, or the name of the cell that was clicked. The first exchange has neither. */
  readonly typed?: string;
  readonly clicked?: string;
  /** The input was not a move, or a line of a dialogue. */
  readonly purpose?: 'set-up' | 'pause';
}

/** What a program did wrong. */
export interface Mistake {
  /** This completes "The program …". */
  readonly actual: string;
  /** This completes "It should have …". */
  readonly expected: string;
  /** It announced a wrong ending, of this kind. */
  readonly falseEnding?: 'win' | 'draw';
  /** No board was found: it printed none, or what may be one in a style that the grader cannot read. */
  readonly board?: 'missing' | 'unreadable';
  /**
   * It did not make this announcement. `instead` is a line that may have been meant for it, and
   * `wording` is that line as the assignment would give it.
   */
  readonly unsaid?: {
    readonly announcement: Announcement;
    readonly instead?: string;
    readonly wording?: string;
  };
}

/** A mistake, with the run up to it. */
export interface Problem extends Mistake {
  readonly exchanges: readonly Exchange[];
  /** How the game stood. */
  readonly position?: TestPosition;
  /** The program had refused a move, and went wrong only on a later one. It had then shown this prompt. */
  readonly promptAfterRefusal?: 'usual' | 'other';
  /** This completes "A likely cause: the program …". */
  readonly cause?: string;
  /** The cells that it seems to have taken for a win. */
  readonly counted?: readonly number[];
}

/** A program that seems to pause more often than this in a row is asking for something else. */
const MAX_PAUSES = 3;
const CENTRE: Point = { x: 0.5, y: 0.5 };

export class Conversation {
  readonly exchanges: Exchange[] = [];
  /** The latest response. `open` gives the first. */
  last!: Response;
  /** What was taken for a pause did not end, so it was a question. */
  hasMistakenPause = false;

  constructor(
    readonly terminal: Terminal,
    private readonly answersPauses: boolean,
  ) {}

  /** Starts the program and types some lines, unless it stops asking for them. */
  async open(lines: readonly string[], purpose?: 'set-up'): Promise<Mistake | undefined> {
    this.record({}, await this.terminal.start());
    for (const line of lines) {
      if (line !== '') await this.passPauses(line);
      const mistake = this.checkWaitsFor(line);
      if (mistake) return mistake;
      await this.send(line, { purpose });
    }
    return undefined;
  }

  async send(
    input: Input,
    { clicked, purpose }: Pick<Exchange, 'clicked' | 'purpose'>,
  ): Promise<void> {
    const given = typeof input === 'string' ? { typed: input } : { clicked };
    this.record({ ...given, purpose }, await this.terminal.send(input));
  }

  /**
   * Presses Enter, or clicks, if the program says that it waits only for that. It clicks where the
   * `next` input will, so that a program which takes the click for a move is found out.
   */
  async passPauses(next: Input): Promise<void> {
    for (let count = 0; this.answersPauses && !this.hasMistakenPause; count++) {
      const { last } = this;
      if (last.state !== 'waits' || !endsInPause(this.textFrom(-1))) return;
      this.hasMistakenPause = count === MAX_PAUSES;
      const place = typeof next === 'string' ? CENTRE : next;
      await this.send(last.for === 'line' ? '' : place, {
        clicked: '(to go on)',
        purpose: 'pause',
      });
    }
  }

  /** Earlier responses are kept without their shapes, of which a window may have thousands. */
  private record(given: Pick<Exchange, 'typed' | 'clicked' | 'purpose'>, response: Response): void {
    const { state, output, windowTexts } = response;
    this.exchanges.push({ ...given, state, output, windowTexts });
    this.last = response;
  }

  checkWaitsFor(input: Input): Mistake | undefined {
    const wanted = typeof input === 'string' ? 'line' : 'click';
    const { last } = this;
    if (last.state === 'waits' && last.for === wanted) return undefined;
    return { actual: describePause(last), expected: waitedFor(wanted) };
  }

  /** What was printed, from the exchange with that index on. The last one is -1. */
  outputFrom(index: number): string {
    const outputs = this.exchanges.slice(index).map(({ output }) => output);
    return cleanText(outputs.join('\n'));
  }

  /** The same, with the texts that were put in the window. */
  textFrom(index: number): string {
    const texts = this.exchanges.slice(index).flatMap(({ windowTexts }) => windowTexts);
    return [this.outputFrom(index), ...texts.map(cleanText)].join('\n');
  }

  problem(mistake: Mistake): Problem {
    return { ...mistake, exchanges: [...this.exchanges] };
  }
}

/** This completes "The program …". */
export function describePause(response: Response): string {
  if (response.state === 'exited') return 'ended';
  return response.state === 'waits' ? waitedFor(response.for) : response.detail;
}

function waitedFor(input: 'line' | 'click'): string {
  return input === 'line' ? 'waited for a line of input' : 'waited for a click';
}

export function hasBrokenDown({ state }: Response): boolean {
  return state === 'crashed' || state === 'hung';
}

/** Such as `"draw" or "tie"`. */
export function quoteAll(phrases: readonly string[]): string {
  return phrases.map((phrase) => `"${phrase}"`).join(' or ');
}
