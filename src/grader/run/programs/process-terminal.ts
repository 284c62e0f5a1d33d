// One run of a student's whole program, as a child process.
import type { Input, Pause, Response, Shape, Terminal } from '../../program/conversation.js';
import type { TimeBudget } from '../clock.js';
import { ERROR_CLASSES } from '../errors.js';
import { Child, MS_TO_LOAD, type Launch } from '../processes.js';
import { EventReader, type LauncherEvent } from './launcher.js';
import { isWaitingForInput } from './other-language.js';

/** Limit: characters that a whole program may print after one input. */
const MAX_PROGRAM_OUTPUT = 1_000_000;

export interface TerminalOptions {
  readonly launch: Launch;
  /** A launcher says when the program waits. Without one, its system calls are watched. */
  readonly hasLauncher: boolean;
  readonly secondsPerInput: number;
  readonly budget: TimeBudget;
}

/** Every run gets the same random numbers, so that one can be repeated alone. */
const SEED = '1';
const MS_BETWEEN_LOOKS = 1;

export class ProcessTerminal implements Terminal {
  private readonly child: Child;
  private readonly reader = new EventReader();
  private readonly shapes = new Map<string, Shape>();
  /** What has come since the last response. */
  private output = '';
  private windowTexts: string[] = [];
  private drawn: Shape[] = [];
  /** The student's own code has begun to run. */
  private hasStarted = false;
  /** Delivers the response that is due. */
  private settle?: (outcome: Pause | Error) => void;
  /** Why the run is over, once it is. */
  private ending?: Pause | Error;

  constructor(private readonly options: TerminalOptions) {
    const { launch, hasLauncher, secondsPerInput } = options;
    const detail = `did not finish its reply in time (${secondsPerInput} s)`;
    this.child = new Child(
      { ...launch, env: { ...launch.env, GRIDRULES_SEED: SEED } },
      {
        onOutput: (text) => {
          this.read(text);
        },
        onTimeUp: () => {
          this.end({ state: 'hung', detail });
        },
      },
    );
    this.child.exit.then(
      ({ signal, errors }) => {
        const crash: Pause = { state: 'crashed', detail: `crashed (${signal ?? ''})` };
        this.end(signal ? crash : { state: 'exited' }, errors);
      },
      (error: unknown) => {
        this.end(error as Error);
      },
    );
    if (!hasLauncher) this.markStarted();
  }

  start(): Promise<Response> {
    return this.nextResponse();
  }

  send(input: Input): Promise<Response> {
    this.child.input.write(`${typeof input === 'string' ? input : JSON.stringify(input)}\n`);
    this.child.allow(1000 * this.options.secondsPerInput, this.options.budget);
    return this.nextResponse();
  }

  close(): void {
    this.end({ state: 'exited' });
  }

  private markStarted(): void {
    this.hasStarted = true;
    this.child.allow(MS_TO_LOAD + 1000 * this.options.secondsPerInput, this.options.budget);
  }

  private read(chunk: string): void {
    for (const piece of this.reader.read(chunk)) {
      if (this.ending) return;
      if (typeof piece === 'string') this.takeOutput(piece);
      else this.takeEvent(piece);
    }
  }

  private takeOutput(text: string): void {
    this.output += text;
    if (this.output.length <= MAX_PROGRAM_OUTPUT) return;
    this.output = this.output.slice(0, MAX_PROGRAM_OUTPUT);
    this.end({ state: 'hung', detail: 'went on printing, and did not stop for input' });
  }

  private takeEvent(event: LauncherEvent): void {
    if (event.event === 'started') {
      this.markStarted();
    } else if (event.event === 'waits') {
      this.settle?.({ state: 'waits', for: event.for });
    } else if (event.event === 'drew') {
      for (const [id, shape] of Object.entries(event.shapes)) {
        if (shape) this.shapes.set(id, shape);
        else this.shapes.delete(id);
      }
      this.drawn = this.drawn.concat(Object.values(event.shapes).filter((shape) => shape !== null));
      this.windowTexts = this.windowTexts.concat(event.texts);
    } else if (event.event === 'crashed') {
      this.end({ state: 'crashed', detail: event.text });
    } else {
      this.end(new ERROR_CLASSES[event.event](event.text));
    }
  }

  private async nextResponse(): Promise<Response> {
    const outcome = this.ending ?? (await this.nextPause());
    if (outcome instanceof Error) throw outcome;
    const { output, windowTexts, drawn } = this;
    this.output = '';
    this.windowTexts = [];
    this.drawn = [];
    return { ...outcome, output, windowTexts, drawn, shapes: [...this.shapes.values()] };
  }

  private nextPause(): Promise<Pause | Error> {
    return new Promise((resolve) => {
      const { pid } = this.child;
      const settle = (outcome: Pause | Error): void => {
        clearInterval(looker);
        this.settle = undefined;
        resolve(outcome);
      };
      const look = (): void => {
        if (pid === undefined || !isWaitingForInput(pid)) return;
        // Node reads the pipe before this runs, so all that the program has printed is in.
        setImmediate(() => {
          if (this.settle === settle) settle({ state: 'waits', for: 'line' });
        });
      };
      const looker = this.options.hasLauncher ? undefined : setInterval(look, MS_BETWEEN_LOOKS);
      this.settle = settle;
    });
  }

  private end(outcome: Pause | Error, errors = ''): void {
    const isLaunchFailure = !this.hasStarted && !(outcome instanceof Error);
    const [name] = this.options.launch.command;
    this.ending ??= isLaunchFailure
      ? new Error(`${name} did not start properly (${errors || this.output.trim()}).`)
      : outcome;
    this.child.stop();
    this.settle?.(this.ending);
  }
}
