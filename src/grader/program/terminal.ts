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
};

/** One run of a program. */
export interface Terminal {
  /** What it did before its first input. */
  start(): Promise<Response>;
  /** Gives it what it is waiting for. */
  send(input: Input): Promise<Response>;
}
