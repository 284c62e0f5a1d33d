// Turns the runs of a whole program into a grade. docs/grading-reference.md explains the formula.
import { groupBy } from '../../internal/lists.js';
import { withoutDefaults } from '../../internal/stored.js';
import type { Announcement, ParsedGame } from '../assignment/parsed.js';
import { showsMoves } from '../assignment/program.js';
import { sentenceEnd, shorten } from '../feedback/failure.js';
import type { Mismatches } from '../feedback/mismatch.js';
import { KIND_NAMES, KINDS, type Kind } from '../kinds.js';
import type { Category, Report } from '../results.js';
import { creditFor, mean, weightedMean, withShares } from '../scores.js';
import { isFalseWin, withCauses } from './causes.js';
import type { Problem } from './conversation.js';
import type { Run } from './play.js';
import type { GameScript, ProgramSuite, Script } from './suite.js';
import { describeProblem, failedRuns } from './transcript.js';

/** A script, and what came of it. One that was not run has failed, with no problem to show. */
export interface Played<Of extends Script = Script> extends Run {
  readonly script: Of;
  readonly isSkipped?: boolean;
}

/** What a game's score loses at most if the moves are shown wrongly. */
const DISPLAY_SHARE = 0.25;
/** Why a game goes wrong after a refusal, by the prompt that followed that. */
const REFUSAL_CAUSES = {
  usual: 'passes the turn, or counts a move, even when it refuses that move',
  other:
    'mishandles the move that follows a refused one: it ignores that move, passes the turn, or pauses without saying "press Enter"',
};
const WEIGHTS = { games: 4, dialogues: 1 };
const TASKS = { games: 0, dialogues: 1 };

export function reportOn({ assignment, isPartial }: ProgramSuite, runs: readonly Played[]): Report {
  const gameRuns = runs.filter((run): run is Played<GameScript> => 'game' in run.script);
  const dialogueRuns = runs.filter(({ script }) => 'dialogue' in script);
  const games = assignment.games.map((game) => {
    const own = gameRuns.filter(({ script }) => script.game.game === game);
    return gradeGame(game, withCauses(blameBadMoves(own)));
  });
  const tasks = [
    { name: 'games', score: weightedMean(games), weight: gameRuns.length > 0 ? WEIGHTS.games : 0 },
    {
      name: 'dialogues',
      score: mean(dialogueRuns.map((run) => Number(hasPassed(run)))),
      weight: dialogueRuns.length > 0 ? WEIGHTS.dialogues : 0,
    },
  ];
  const hasDialogues = (assignment.program?.dialogues.length ?? 0) > 0;
  const mismatches = isPartial ? {} : findProgramMismatches(gameRuns, tasks[TASKS.games].score);
  const notes = [...(isPartial ? [] : noteFalseWins(gameRuns)), ...(mismatches.notes ?? [])];
  return withoutDefaults({
    score: weightedMean(tasks),
    games: withShares(games),
    tasks: hasDialogues ? withShares(tasks) : undefined,
    categories: [
      ...games.flatMap(({ categories }) => categories),
      ...dialogueRuns.map((run) => categoryOf(run.script.category, 'dialogues', [run])),
    ],
    ...mismatches,
    notes: notes.length > 0 ? notes : undefined,
  });
}

function hasPassed({ problem, isSkipped }: Played): boolean {
  return !problem && !isSkipped;
}

/** What goes wrong only in games with a bad move is a fault in handling those, even if it is the display. */
function blameBadMoves(runs: readonly Played<GameScript>[]): readonly Played<GameScript>[] {
  const ordinary = runs.filter(({ script }) => !script.hasBadMove);
  if (ordinary.some(({ displayProblem }) => displayProblem)) return runs;
  const isRightOtherwise = ordinary.length > 0 && ordinary.every(hasPassed);
  return runs.map(({ displayProblem, ...run }) => {
    const problem = displayProblem ?? run.problem;
    const prompt = problem?.promptAfterRefusal;
    if (!isRightOtherwise || !prompt || hasCrashed(problem)) return { ...run, problem };
    return { ...run, problem: { ...problem, cause: REFUSAL_CAUSES[prompt] } };
  });
}

function hasCrashed({ exchanges }: Problem): boolean {
  return exchanges.at(-1)?.state === 'crashed';
}

/** A false win cuts a game short, so it fails kinds of case that have nothing to do with it. */
function noteFalseWins(runs: readonly Played<GameScript>[]): string[] {
  const cutShort = failedRuns(runs).filter(
    ({ script, problem }) => !script.hasBadMove && isFalseWin(problem),
  );
  if (cutShort.length === 0) return [];
  const kinds = KIND_NAMES.filter((kind) => cutShort.some(({ script }) => script.kind === kind));
  const count = cutShort.length === 1 ? '1 game' : `${cutShort.length} games`;
  return [
    `In ${count}, the program announced a win where there was none. Those games failed for that reason, and not for what they were meant to test: ${kinds.join(', ')}.`,
  ];
}

function gradeGame({ name, weight }: ParsedGame, runs: readonly Played<GameScript>[]) {
  if (runs.length === 0) return { name, score: 1, weight: 0, categories: [] };
  const groups = [...groupBy(runs, ({ script }) => script.category)];
  const ofEachCause = groupBy(failedRuns(runs), ({ problem }) => problem.cause ?? problem.actual);
  const telling = [...ofEachCause.values()].map(([shortest]) => shortest.script);
  const categories = groups.map(([title, own]) =>
    categoryOf(title, own[0].script.kind, own, telling),
  );

  /** The mean credit of the categories, counting only the games that end in a win, or only the others. */
  function creditWhere(isPositive: boolean): number {
    const parts = groups.map(([, own]) =>
      own.filter((run) => run.script.isPositive === isPositive),
    );
    return mean(parts.filter((part) => part.length > 0).map(creditOf));
  }
  // As for a function, a program that never sees a win earns nothing, nor does one that always does.
  let score = creditWhere(true) * creditWhere(false);

  const { program } = runs[0].script.game;
  if (showsMoves(program)) {
    const displays = runs.map(({ script, displayProblem }) => ({
      script,
      problem: displayProblem,
    }));
    categories.push(categoryOf(`${name}: moves shown`, 'moves shown', displays));
    // If no win has to be announced, the display is all that shows whether it is a game at all.
    const share = program.says.win.length > 0 ? DISPLAY_SHARE : 1;
    score *= 1 - share * (1 - creditOf(displays));
  }
  return { name, score, weight, categories };
}

function creditOf(runs: readonly Played[]): number {
  return creditFor(runs.filter(hasPassed).length, runs.length);
}

/** A category shows one failure. That is one of the `telling` scripts if it can be, so that no cause hides another. */
function categoryOf(
  name: string,
  kind: Kind,
  runs: readonly Played[],
  telling: readonly Script[] = [],
): Category {
  const { script } = runs[0];
  const failed = failedRuns(runs);
  const shortest = failed.find((run) => telling.includes(run.script)) ?? failed.at(0);
  return withoutDefaults({
    name,
    game: 'game' in script ? script.game.game.index : 0,
    task: 'game' in script ? TASKS.games : TASKS.dialogues,
    function: 'main',
    description: KINDS[kind],
    passed: runs.filter(hasPassed).length,
    total: runs.length,
    failure: shortest && describeProblem(shortest.script, shortest.problem),
    hidden: runs.every((run) => run.script.hidden) ? true : undefined,
  });
}

// A program may be right, and still fail every game because it asks other questions or uses other
// words than the assignment says, or lose marks for a board that the grader cannot read. Neither
// may be recorded as an ordinary score.

const MAX_QUOTED_LENGTH = 100;
const OTHER_QUESTIONS =
  'Try it by hand. If it works with other answers or moves, change "program.setup", "program.move" or "countFrom".';
const UNREADABLE_BOARD =
  'The grader could not read its board. A plain one, such as X | O | X, is safest.';
const LOOK_AT_BOARD =
  'If the board is right, grade it with a copy of the assignment that has no "program.printsBoard".';
const SILENT_PAUSE =
  'It printed the board after the first move, but not after the second. Check that it asks only for moves, and that any pause says "press Enter".';
const OCCASIONS: Record<Announcement, string> = {
  win: 'a win',
  draw: 'a draw',
  occupied: 'a move on a taken square',
  outside: 'a move off the board',
};

/** `score` is that of the games alone. */
function findProgramMismatches(runs: readonly Played<GameScript>[], score: number): Mismatches {
  const played = runs.filter(({ isSkipped }) => !isSkipped);
  const followed = played.filter(({ followsMoves }) => followsMoves);
  const wordings = otherWordings(played);
  const notes = wordings.map(
    ({ announcement, instead, actual }) =>
      `After ${OCCASIONS[announcement]}, the program said "${instead}", and ${actual}. The grader looks for the assignment's own words.`,
  );
  const advice = wordings.map(
    ({ announcement, wording }) =>
      `To accept "${wording}", add it to program.says.${announcement}.`,
  );

  const skipping = played.filter(({ skipsSecondMove }) => skipsSecondMove);
  const unreadable = played.filter(({ displayProblem }) => displayProblem?.board === 'unreadable');

  let couldNotRun;
  const winIndex = wordings.findIndex(({ announcement }) => announcement === 'win');
  if (score === 0 && winIndex >= 0) {
    couldNotRun = `${notes.splice(winIndex, 1)[0]}\nFor the instructor: ${advice[winIndex]}`;
  } else if (score === 0 && followed.length === 0) {
    couldNotRun = `${describeNotFollowed(played)}\nFor the instructor: ${OTHER_QUESTIONS}`;
  } else if (score === 0 && skipping.length > 0) {
    couldNotRun = `${withTranscript(SILENT_PAUSE, skipping)}\nFor the instructor: ${OTHER_QUESTIONS}`;
  } else if (unreadable.length > 0) {
    couldNotRun = `${withTranscript(UNREADABLE_BOARD, unreadable)}\nFor the instructor: ${LOOK_AT_BOARD}`;
  }
  return {
    notes: notes.length > 0 ? notes : undefined,
    advice: advice.length > 0 ? advice : undefined,
    couldNotRun,
  };
}

/** The shortest run that may be shown, up to the first thing that went wrong in it. */
function shortestOf(runs: readonly Played<GameScript>[]) {
  return failedRuns(
    runs.map(({ script, problem, displayProblem }) => ({
      script,
      problem: displayProblem ?? problem,
    })),
  ).at(0);
}

function withTranscript(reason: string, runs: readonly Played<GameScript>[]): string {
  const shortest = shortestOf(runs);
  return shortest
    ? `${reason}\n${describeProblem(shortest.script, shortest.problem).message}`
    : reason;
}

function describeNotFollowed(runs: readonly Played<GameScript>[]): string {
  const check =
    'that it asks just the questions that the assignment describes, and reads a move in the same form.';
  const shortest = shortestOf(runs);
  if (!shortest || !hasCrashed(shortest.problem)) {
    return withTranscript(`It gave no sign of understanding the moves. Check ${check}`, runs);
  }
  const { script, problem } = shortest;
  const { actual, message } = describeProblem(script, problem);
  // Only what is typed can be in the wrong form.
  const hint =
    problem.exchanges.at(-1)?.typed === undefined ? '' : ` If it works for you, check ${check}`;
  return `It crashed before any move was shown: it ${sentenceEnd(actual)}${hint}\n${message}`;
}

/** The announcements that the program never made in the right words, but always made in some. */
function otherWordings(runs: readonly Played<GameScript>[]) {
  const made = new Set(runs.flatMap(({ announced = [] }) => announced));
  const misses = runs.flatMap(({ script, problem }) => {
    if (!problem?.unsaid || script.hidden || made.has(problem.unsaid.announcement)) return [];
    const { announcement, instead = '', wording = '' } = problem.unsaid;
    return {
      announcement,
      instead: shorten(instead, MAX_QUOTED_LENGTH),
      wording: shorten(wording, MAX_QUOTED_LENGTH),
      actual: problem.actual,
      hasExited: problem.exchanges.at(-1)?.state === 'exited',
    };
  });
  // A line that differs each time, while the game goes on, is more likely a row of the board.
  const wordsIn = (text: string): string => text.replace(/\d/g, '');
  return [...groupBy(misses, ({ announcement }) => announcement).values()]
    .filter((own) =>
      own.every(
        ({ wording, hasExited }) =>
          wording !== '' && (hasExited || wordsIn(wording) === wordsIn(own[0].wording)),
      ),
    )
    .map(([first]) => first);
}
