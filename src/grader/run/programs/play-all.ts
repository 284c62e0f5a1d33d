// Grades a whole program, by playing each of a suite's games against it.
import { playScript, type Run } from '../../program/play.js';
import { reportOn, type Played } from '../../program/report.js';
import type { ProgramSuite, Script } from '../../program/suite.js';
import type { Report } from '../../results.js';
import { UnrunnableError } from '../errors.js';
import { withConsoleCommands } from './console-commands.js';
import { ProcessTerminal, type TerminalOptions } from './process-terminal.js';

export async function playAll(suite: ProgramSuite, given: TerminalOptions): Promise<Report> {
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
