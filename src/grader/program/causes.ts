// Guesses at the bug behind each failed game. Every position suggests some bugs that would make a
// program go wrong there, and the guess is the one that best predicts where this program did.
// Hidden games are never used as evidence, since a guess could give one away.
import { cellOf, isOnBoard } from '../../board/cells.js';
import { EMPTY, FREE, type Marks } from '../../board/marks.js';
import { Game } from '../../game/game.js';
import { modulo, range } from '../../internal/lists.js';
import { STEPS, type Step } from '../../strategies/lines.js';
import type { ParsedGame } from '../assignment/parsed.js';
import { KINDS, type Kind } from '../kinds.js';
import { TestPosition, winsIn } from '../positions/position.js';
import { kindOfPattern } from '../positions/shapes.js';
import type { Problem } from './conversation.js';
import { nameProgramPlayer } from './program-game.js';
import type { GameScript } from './suite.js';

interface PlayedGame {
  readonly script: GameScript;
  readonly problem?: Problem;
}

/** A bug that would make a program go wrong in some position. */
interface Suspect extends Pick<Problem, 'cause' | 'counted'> {
  /** It is the same wherever the same bug is suspected. */
  readonly id: string;
}

/** A guess must be right about more than this share of the positions where it predicts a failure. */
const MIN_ACCURACY = { falseWin: 0.4, missedWin: 0.6 };
/** These kinds of case are wins that a program may miss whichever way they run. */
const SPECIAL_WINS: readonly Kind[] = ['long runs', 'double wins', 'free spaces'];

/** Whether the program announced a win where nobody had won. */
export function isFalseWin({ falseEnding, position }: Problem): boolean {
  return falseEnding === 'win' && position?.status !== 'won';
}

/** One that said something new at a win may have noticed it, and only used other words. */
function isMissedWin({ falseEnding, unsaid, position }: Problem): boolean {
  const saysNothing = unsaid !== undefined && unsaid.instead === undefined;
  return position?.status === 'won' && (saysNothing || falseEnding === 'draw');
}

/** The runs of one game, with a cause for each false or missed win that has none. */
export function withCauses<Run extends PlayedGame>(runs: readonly Run[]): readonly Run[] {
  if (!runs.some(({ problem }) => problem)) return runs;
  const [falseWins, missedWins] = [new Evidence(), new Evidence()];
  for (const { script, problem } of runs) {
    if (script.hidden || script.hasBadMove || (problem && !problem.position)) continue;
    const game = new Game(script.game.game.compiled.rules);
    for (const cell of script.moves.slice(0, problem?.position?.moves.length)) {
      game.play(cell);
      const position = new TestPosition(game);
      const isWrong = problem?.position?.last === position.last;
      if (game.status === 'won') {
        const isMissed = isWrong && isMissedWin(problem);
        missedWins.add(reasonsToMiss(script, position, isMissed), isMissed);
      } else {
        falseWins.add(linesLikeWins(script.game.game, position), isWrong && isFalseWin(problem));
      }
    }
  }

  function guessAt(script: GameScript, problem: Problem): Pick<Problem, 'cause' | 'counted'> {
    const { position, cause } = problem;
    if (!position || cause !== undefined) return {};
    if (isMissedWin(problem)) {
      return (
        missedWins.likeliest(reasonsToMiss(script, position, true), MIN_ACCURACY.missedWin) ?? {}
      );
    }
    if (!isFalseWin(problem)) return {};
    const line = falseWins.likeliest(
      linesLikeWins(script.game.game, position),
      MIN_ACCURACY.falseWin,
    );
    return line ?? { cause: 'sees a win where there is none' };
  }
  return runs.map((run) => {
    const { script, problem } = run;
    return problem ? { ...run, problem: { ...problem, ...guessAt(script, problem) } } : run;
  });
}

/** For each bug: in how many positions it predicted a failure, and in how many there was one. */
class Evidence {
  private readonly counts = new Map<string, { predicted: number; failed: number }>();

  add(suspects: readonly Suspect[], hasFailed: boolean): void {
    for (const { id } of suspects) {
      const { predicted = 0, failed = 0 } = this.counts.get(id) ?? {};
      this.counts.set(id, { predicted: predicted + 1, failed: failed + Number(hasFailed) });
    }
  }

  likeliest(suspects: readonly Suspect[], minAccuracy: number): Suspect | undefined {
    const accuracyOf = ({ id }: Suspect): number => {
      const { predicted = 0, failed = 0 } = this.counts.get(id) ?? {};
      // The 1 makes five of five count for more than two of two.
      return failed / (predicted + 1);
    };
    return suspects
      .filter((suspect) => accuracyOf(suspect) > minAccuracy)
      .sort((a, b) => accuracyOf(b) - accuracyOf(a))
      .at(0);
  }
}

function reasonsToMiss(
  { game, kind }: GameScript,
  position: TestPosition,
  isMissed: boolean,
): Suspect[] {
  const { compiled } = game.game;
  const directions = new Set(
    winsIn(compiled, position).map(({ cells }) => kindOfPattern(cells, compiled.rules.cols)),
  );
  // A double win that is seen does not show which of its lines was seen.
  const kinds = isMissed || directions.size === 1 ? [...directions] : [];
  if (!position.marks.includes(EMPTY)) kinds.push('full-board wins');
  if (SPECIAL_WINS.includes(kind)) kinds.push(kind);
  const causes = [
    'does not check for a win',
    `does not notice the wins of ${nameProgramPlayer(game, position.lastMover)}`,
    ...kinds.filter((each) => each !== 'patterns').map((each) => `does not notice ${KINDS[each]}`),
  ];
  return causes.map((cause) => ({ id: cause, cause }));
}

const OVER_THE_EDGE =
  'lets a line run off one edge and on at another, through a negative index or a counter that is not reset';

/** The lines through the last move that a faulty program would take for a win. */
function linesLikeWins(game: ParsedGame, { marks, last }: TestPosition): Suspect[] {
  const { rules } = game.compiled;
  const { rows, cols } = rules;
  const k = game.k || Math.min(rows, cols);
  const { row, col } = cellOf(last, cols);
  const reach = Math.max(rows, cols);

  function suspectsAlong({ direction, down, right }: Step): Suspect[] {
    /** The cells on both sides of the last move, which is in the middle. */
    const walk = (indexAt: (row: number, col: number) => number): number[] =>
      range(2 * reach + 1, -reach).map((i) => indexAt(row + i * down, col + i * right));
    const line = walk((r, c) => (isOnBoard(rules, r, c) ? r * cols + c : -1));
    const run = runThroughMiddle(line, marks);
    const suspect = (name: string, cause: string, counted: number[], length = k): Suspect[] =>
      counted.length >= length ? [{ id: `${name} ${down} ${right}`, cause, counted }] : [];

    if (run.length >= k) {
      const cause = `counts a ${direction} that does not win in this game`;
      return suspect('straight', cause, run);
    }
    const ring = walk((r, c) => modulo(r, rows) * cols + modulo(c, cols));
    // In a flat list, or with one counter for the whole board, a line goes on in the next row or column.
    const scan = walk((r, c) => {
      if (direction !== 'column') return r * cols + c;
      const scanned = c + Math.floor(r / rows);
      return isOnBoard(rules, 0, scanned) ? modulo(r, rows) * cols + scanned : -1;
    });
    const scattered = line.filter((cell) => isLike(marks, cell, last));
    return [
      ...suspect('ring', OVER_THE_EDGE, runThroughMiddle(ring, marks)),
      ...suspect('scan', OVER_THE_EDGE, runThroughMiddle(scan, marks)),
      ...suspect(
        'gaps',
        'counts the marks in a line, even if they are not next to each other',
        scattered,
      ),
      ...suspect('short', `takes ${k - 1} in a row for a win`, run, k - 1),
    ];
  }
  return STEPS.flatMap(suspectsAlong);
}

/** The different cells of the unbroken run of one player's marks that has the middle cell. */
function runThroughMiddle(cells: readonly number[], marks: Marks): number[] {
  const middle = (cells.length - 1) / 2;
  const isBreak = (cell: number): boolean => !isLike(marks, cell, cells[middle]);
  const before = cells.findLastIndex((cell, i) => i < middle && isBreak(cell));
  const after = cells.findIndex((cell, i) => i > middle && isBreak(cell));
  return [...new Set(cells.slice(before + 1, after < 0 ? undefined : after))];
}

/** Whether a cell counts for the player whose mark is in `own`. */
function isLike(marks: Marks, cell: number, own: number): boolean {
  return marks[cell] === marks[own] || marks[cell] === FREE;
}
