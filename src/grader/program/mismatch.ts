// A program may be right, and still fail every game because it asks other questions or uses other
// words than the assignment says. That must not be recorded as an ordinary zero.
import { groupBy } from '../../internal/lists.js';
import type { Announcement } from '../assignment/parsed.js';
import { shorten } from '../feedback/failure.js';
import type { Mismatches } from '../feedback/mismatch.js';
import type { Played } from './report.js';
import type { GameScript } from './suite.js';
import { describeProblem, shortestFailedRun } from './transcript.js';

const MAX_QUOTED_LENGTH = 100;
const OCCASIONS: Record<Announcement, string> = {
  win: 'a win',
  draw: 'a draw',
  occupied: 'a move on a taken square',
  outside: 'a move off the board',
};

/** `score` is that of the games alone. */
export function findProgramMismatches(
  runs: readonly Played<GameScript>[],
  score: number,
): Mismatches {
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

  if (played.some(({ displayProblem }) => displayProblem?.mayBeUnreadable)) {
    notes.push('The grader could not read its board. A plain one, such as X | O | X, is safest.');
    advice.push('Its board could not be read, which cost it marks. Look at the transcript.');
  }

  let couldNotRun;
  const winIndex = wordings.findIndex(({ announcement }) => announcement === 'win');
  if (score === 0 && winIndex >= 0) couldNotRun = notes[winIndex];
  else if (score === 0 && followed.length === 0) couldNotRun = describeNotFollowed(played);
  return {
    notes: notes.length > 0 ? notes : undefined,
    advice: advice.length > 0 ? advice : undefined,
    couldNotRun,
  };
}

function describeNotFollowed(runs: readonly Played[]): string {
  const lead =
    'It gave no sign of understanding the moves. Check that it asks just the questions that the assignment describes, and reads a move in the same form.';
  const shortest = shortestFailedRun(
    runs.map(({ script, problem, displayProblem }) => ({
      script,
      problem: displayProblem ?? problem,
    })),
  );
  return shortest ? `${lead}\n${describeProblem(shortest.script, shortest.problem).message}` : lead;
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
