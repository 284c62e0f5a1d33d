// One run of a student's whole program, as a child process.
import type { ChildProcess } from 'node:child_process';
import type { Input, Pause, Response, Shape, Terminal } from '../../program/conversation.js';
import { ProcessClock, TICK_MS, type TimeBudget } from '../clock.js';
import { ERROR_CLASSES } from '../errors.js';
import type { Program } from '../languages/language.js';
import {
  cannotStart,
  MS_TO_LOAD,
  MS_TO_START,
  start,
  STDERR_TAIL_LENGTH,
  stop,
} from '../processes.js';
import { isWaitingForInput } from './other-language.js';
import { EventReader, type LauncherEvent } from './launcher.js';

/** Limit: characters that a whole program may print after one input. */
const MAX_PROGRAM_OUTPUT = 1_000_000;

export interface TerminalOptions {
  readonly program: Program;
  /** A launcher says when the program waits. Without one, its system calls are watched. */
  readonly hasLauncher: boolean;
  readonly cwd: string;
  readonly secondsPerInput: number;
  readonly budget: TimeBudget;
}

/** Every run gets the same random numbers, so that one can be repeated alone. */
const SEED = '1';
const MS_BETWEEN_LOOKS = 1;

export class ProcessTerminal implements Terminal {
  private readonly child: ChildProcess;
  private readonly clock: ProcessClock;
  private readonly shapes = new Map<string, Shape>();
  /** What has come since the last response. */
  private output = '';
  private windowTexts: string[] = [];
  private stderrTail = '';
  /** The student's own code has begun to run. */
  private hasStarted: boolean;
  /** The program's own time that is left for the response that is due. */
  private msLeft = 0;
  /** Delivers that response. */
  private settle?: (outcome: Pause | Error) => void;
  /** Why the run is over, once it is. */
  private ending?: Pause | Error;

  constructor(private readonly options: TerminalOptions) {
    const { program, cwd, hasLauncher } = options;
    this.hasStarted = !hasLauncher;
    this.child = start(program.command, {
      cwd: program.cwd ?? cwd,
      stdio: 'pipe',
      env: { ...program.env, GRIDRULES_SEED: SEED },
    });
    this.clock = new ProcessClock(this.child.pid);
    this.listen();
  }

  start(): Promise<Response> {
    return this.nextResponse(this.hasStarted ? this.msToLoad : MS_TO_START);
  }

  send(input: Input): Promise<Response> {
    this.child.stdin?.write(`${typeof input === 'string' ? input : JSON.stringify(input)}\n`);
    return this.nextResponse(1000 * this.options.secondsPerInput);
  }

  close(): void {
    this.end({ state: 'exited' });
  }

  private get msToLoad(): number {
    return MS_TO_LOAD + 1000 * this.options.secondsPerInput;
  }

  private listen(): void {
    const { child } = this;
    const reader = new EventReader();
    child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      for (const piece of reader.read(chunk)) {
        if (this.ending) return;
        if (typeof piece === 'string') this.takeOutput(piece);
        else this.takeEvent(piece);
      }
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderrTail = (this.stderrTail + text).slice(-STDERR_TAIL_LENGTH);
    });
    // A program that has ended breaks the pipe, and its exit tells the story.
    child.stdin?.on('error', () => undefined);
    child.on('error', (error) => {
      this.end(cannotStart(this.options.program.command[0], error));
    });
    child.on('close', (_, signal) => {
      this.end(signal ? { state: 'crashed', detail: `crashed (${signal})` } : { state: 'exited' });
    });
  }

  private takeOutput(text: string): void {
    this.output += text;
    if (this.output.length <= MAX_PROGRAM_OUTPUT) return;
    this.output = this.output.slice(0, MAX_PROGRAM_OUTPUT);
    this.end({ state: 'hung', detail: 'went on printing, and did not stop for input' });
  }

  private takeEvent(event: LauncherEvent): void {
    if (event.event === 'started') {
      this.hasStarted = true;
      this.msLeft = this.msToLoad;
    } else if (event.event === 'waits') {
      this.settle?.({ state: 'waits', for: event.for });
    } else if (event.event === 'drew') {
      for (const [id, shape] of Object.entries(event.shapes)) {
        if (shape) this.shapes.set(id, shape);
        else this.shapes.delete(id);
      }
      this.windowTexts = this.windowTexts.concat(event.texts);
    } else if (event.event === 'crashed') {
      this.end({ state: 'crashed', detail: event.text });
    } else {
      this.end(new ERROR_CLASSES[event.event](event.text));
    }
  }

  private async nextResponse(msAllowed: number): Promise<Response> {
    const outcome = this.ending ?? (await this.nextPause(msAllowed));
    if (outcome instanceof Error) throw outcome;
    const { output, windowTexts } = this;
    this.output = '';
    this.windowTexts = [];
    return { ...outcome, output, windowTexts, shapes: [...this.shapes.values()] };
  }

  private nextPause(msAllowed: number): Promise<Pause | Error> {
    this.msLeft = msAllowed;
    return new Promise((resolve) => {
      const settle = (outcome: Pause | Error): void => {
        clearInterval(timer);
        this.settle = undefined;
        resolve(outcome);
      };
      let lastTick = performance.now();
      const look = (): void => {
        const isTick = performance.now() - lastTick >= TICK_MS;
        if (isTick) lastTick = performance.now();
        const ms = isTick ? this.clock.read() : 0;
        const isWaiting = this.isSeenWaiting();
        // Node reads the pipe before this runs. So all that the program has printed is in, and one
        // that was only waiting for the grader is not charged for that.
        setImmediate(() => {
          if (this.settle !== settle) return;
          if (isWaiting) settle({ state: 'waits', for: 'line' });
          else this.charge(ms);
        });
      };
      const timer = setInterval(look, this.options.hasLauncher ? TICK_MS : MS_BETWEEN_LOOKS);
      this.settle = settle;
    });
  }

  private isSeenWaiting(): boolean {
    const { pid } = this.child;
    return !this.options.hasLauncher && pid !== undefined && isWaitingForInput(pid);
  }

  private charge(ms: number): void {
    const { budget, secondsPerInput } = this.options;
    if (this.hasStarted) budget.charge(ms);
    this.msLeft -= ms;
    if (this.msLeft >= 0 && !budget.isSpent) return;
    const detail = `did not finish its reply in time (${secondsPerInput} s)`;
    this.end({ state: 'hung', detail });
  }

  private end(outcome: Pause | Error): void {
    const isLaunchFailure = !this.hasStarted && !(outcome instanceof Error);
    const [name] = this.options.program.command;
    this.ending ??= isLaunchFailure
      ? new Error(`${name} did not start properly (${(this.stderrTail || this.output).trim()}).`)
      : outcome;
    stop(this.child);
    this.settle?.(this.ending);
  }
}
