// One run of a program, as a list of inputs and what came of each.
import { cleanText } from '../../internal/text.js';
import type { TestPosition } from '../positions/position.js';
import type { Announcement } from '../assignment/parsed.js';
import type { Input, Response, Terminal } from './terminal.js';

export interface Exchange {
  /** The line that was typed, or the name of the cell that was clicked. The first exchange has neither. */
  readonly typed?: string;
  readonly clicked?: string;
  readonly response: Response;
}

/** What a program did wrong. */
export interface Mistake {
  /** This completes "The program …". */
  readonly actual: string;
  /** This completes "It should have …". */
  readonly expected: string;
  /** It did not say this. `instead` is a line that may have been meant for it. */
  readonly unsaid?: { readonly announcement: Announcement; readonly instead?: string };
}

/** A mistake, with the run up to it. */
export interface Problem extends Mistake {
  readonly exchanges: readonly Exchange[];
  /** How the game stood. */
  readonly position?: TestPosition;
}

export class Conversation {
  readonly exchanges: Exchange[] = [];

  constructor(private readonly terminal: Terminal) {}

  get last(): Response {
    return this.exchanges[this.exchanges.length - 1].response;
  }

  /** Starts the program and types some lines, unless it stops asking for them. */
  async open(lines: readonly string[]): Promise<Mistake | undefined> {
    this.exchanges.push({ response: await this.terminal.start() });
    for (const line of lines) {
      const mistake = this.checkWaitsFor(line);
      if (mistake) return mistake;
      await this.send(line);
    }
    return undefined;
  }

  /** `place` names the cell of a click. */
  async send(input: Input, place?: string): Promise<void> {
    const given = typeof input === 'string' ? { typed: input } : { clicked: place };
    this.exchanges.push({ ...given, response: await this.terminal.send(input) });
  }

  checkWaitsFor(input: Input): Mistake | undefined {
    const wanted = typeof input === 'string' ? 'line' : 'click';
    const { last } = this;
    if (last.state === 'waits' && last.for === wanted) return undefined;
    return { actual: describePause(last), expected: waitedFor(wanted) };
  }

  /** What was printed, from the exchange with that index on. */
  outputFrom(index: number): string {
    const outputs = this.exchanges.slice(index).map(({ response }) => response.output);
    return cleanText(outputs.join('\n'));
  }

  /** The same, with the texts that were put in the window. */
  textFrom(index: number): string {
    const texts = this.exchanges.slice(index).flatMap(({ response }) => response.windowTexts);
    return [this.outputFrom(index), ...texts.map(cleanText)].join('\n');
  }

  problem(mistake: Mistake, position?: TestPosition): Problem {
    return { ...mistake, exchanges: [...this.exchanges], position };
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
