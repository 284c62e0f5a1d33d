// Grades a whole program, by playing each of a suite's games against it.
import { NEEDS_PACKAGE } from '../../feedback/mismatch.js';
import { playScript, type Run } from '../../program/play.js';
import { reportOn, type Played } from '../../program/report.js';
import type { ProgramSuite, Script } from '../../program/suite.js';
import type { Report } from '../../results.js';
import type { TimeBudget } from '../clock.js';
import { CompileError, UnrunnableError } from '../errors.js';
import type { Language } from '../languages/index.js';
import type { Launch } from '../processes.js';
import { withConsoleCommands } from './console-commands.js';
import { ProcessTerminal, type TerminalOptions } from './process-terminal.js';

/** `building` gives the way to start the program, once that has been built. */
export async function gradeProgram(
  suite: ProgramSuite,
  { isBuiltIn, dialect }: Language,
  building: Promise<Launch>,
  budget: TimeBudget,
): Promise<Report> {
  const secondsPerInput = suite.assignment.tasks[0].secondsPerCall;
  try {
    return await playAll(suite, {
      launch: await building,
      hasLauncher: isBuiltIn,
      secondsPerInput,
      budget,
    });
  } catch (error) {
    const lacksSomething = error instanceof UnrunnableError && !(error instanceof CompileError);
    if (!lacksSomething || budget.isSpent) throw error;
    throw new UnrunnableError(
      `${error.message}\nFor the instructor: ${NEEDS_PACKAGE[dialect]} Otherwise grade its functions, with an assignment that has no "program".`,
    );
  }
}

async function playAll(suite: ProgramSuite, given: TerminalOptions): Promise<Report> {
  const { scripts, assignment } = suite;
  const env = {
    ...withConsoleCommands(given.launch.env),
    GRIDRULES_WINDOW: assignment.program?.move === 'click' ? '1' : '',
  };
  const options = { ...given, launch: { ...given.launch, env } };
  const runs: Played[] = [];
  for (const script of scripts) {
    const isWorthRunning = !options.budget.isSpent && !runs.some((run) => rulesOut(run, script));
    const run = isWorthRunning ? await playOnce(script, options) : undefined;
    if (run && !options.budget.isSpent) {
      runs.push({ ...run, script });
    } else if (runs.some(({ problem }) => problem)) {
      runs.push({ script, isSkipped: true });
    } else {
      throw new UnrunnableError(
        `It used all of its ${assignment.secondsInAll} seconds after ${runs.length} of ${scripts.length} runs, with none wrong so far. A larger "secondsInAll" would let it finish.`,
      );
    }
  }
  const report = reportOn(suite, runs);
  const skipped = runs.filter(({ isSkipped }) => isSkipped).length;
  if (skipped === 0) return report;
  const why = options.budget.isSpent
    ? `the program had used all of its ${assignment.secondsInAll} seconds`
    : 'a run like them had hung';
  const note = `${skipped} runs were not made, and count as failed, because ${why}.`;
  return { ...report, notes: [...(report.notes ?? []), note] };
}

/** A hang is slow to find. One ends its category, and one before the first move ends its game. */
function rulesOut({ script, problem }: Played, next: Script): boolean {
  if (problem?.exchanges.at(-1)?.state !== 'hung') return false;
  const isSameGame = 'game' in script && 'game' in next && script.game === next.game;
  return script.category === next.category || (isSameGame && !problem.position);
}

async function playOnce(script: Script, options: TerminalOptions): Promise<Run> {
  try {
    return await playScript(script, () => new ProcessTerminal(options));
  } catch (error) {
    // What a program says in a hidden run could give that run away.
    if (script.hidden && error instanceof UnrunnableError) {
      throw new UnrunnableError(
        'In a hidden run, it needed something that the grader cannot give it.',
      );
    }
    throw error;
  }
}
