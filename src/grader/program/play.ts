// Plays one script against a running program, and stops at its first mistake.
import { isOnBoard, type Cell } from '../../board/cells.js';
import { Game } from '../../game/game.js';
import { cleanText } from '../../internal/text.js';
import type { Announcement } from '../assignment/parsed.js';
import { showsMoves } from '../assignment/program.js';
import { TestPosition } from '../positions/position.js';
import { AnnouncementCheck, type Refusal } from './announcements.js';
import {
  Conversation,
  describePause,
  hasBrokenDown,
  quoteAll,
  type Mistake,
  type Problem,
  type Shape,
  type Terminal,
} from './conversation.js';
import {
  checkDrawnMarks,
  checkPrintedBoards,
  shapesNotIn,
  type DisplayCheck,
  type Turn,
} from './displays.js';
import { lastLineOf, lowerCaseWords, saysAny } from './phrases.js';
import { inputsFor, nameCell, type ProgramGame } from './program-game.js';
import type { DialogueScript, GameScript, Script } from './suite.js';

/** What came of one script. */
export interface Run {
  readonly problem?: Problem;
  /** A move was shown wrongly. That is graded apart from the rules, so the game goes on. */
  readonly displayProblem?: Problem;
  /** The program gave a sign that it understood the moves. */
  readonly followsMoves?: boolean;
  /** It printed the board after the first move but not after the second, which a pause may have taken. */
  readonly skipsSecondMove?: boolean;
  /** The announcements that it made in the assignment's words. */
  readonly announced?: readonly Announcement[];
}

/**
 * A pause is known only by its words, and a prompt for a move may have the same, as in "press Enter
 * to quit". So a run that fails after a pause is played again with none, and the better one counts.
 */
export async function playScript(script: Script, openTerminal: () => Terminal): Promise<Run> {
  const talk = new Conversation(openTerminal(), true);
  const first = await playOnce(script, talk);
  const failure = first.problem ?? first.displayProblem;
  const isInDoubt = failure && talk.exchanges.some(({ purpose }) => purpose === 'pause');
  if (!isInDoubt && !talk.hasMistakenPause) return first;

  const second = await playOnce(script, new Conversation(openTerminal(), false));
  const gainIn = (key: 'problem' | 'displayProblem'): number =>
    progressBefore(second[key]) - progressBefore(first[key]);
  const isBetter = (gainIn('problem') || gainIn('displayProblem')) > 0;
  return isBetter || talk.hasMistakenPause ? second : first;
}

function progressBefore(problem?: Problem): number {
  if (!problem) return Number.MAX_SAFE_INTEGER;
  return problem.exchanges.filter(({ purpose }) => purpose !== 'pause').length;
}

async function playOnce(script: Script, talk: Conversation): Promise<Run> {
  try {
    return await ('dialogue' in script ? playDialogue(script, talk) : playGame(script, talk));
  } finally {
    talk.terminal.close();
  }
}

async function playDialogue({ dialogue }: DialogueScript, talk: Conversation): Promise<Run> {
  const { input, says, exits } = dialogue;
  function checkReply(): Mistake | undefined {
    const expected = `said ${quoteAll(says)}, and then ${exits ? 'ended' : 'waited for input'}`;
    const isSaid = saysAny(talk.textFrom(-1), says);
    if (!isSaid && !hasBrokenDown(talk.last)) {
      return { actual: `did not say ${quoteAll(says)}`, expected };
    }
    const isRight = talk.last.state === (exits ? 'exited' : 'waits');
    return isRight ? undefined : { actual: describePause(talk.last), expected };
  }
  const mistake = (await talk.open(input)) ?? checkReply();
  return { problem: mistake && talk.problem(mistake) };
}

async function playGame({ game, moves }: GameScript, talk: Conversation): Promise<Run> {
  let mistake = await talk.open(game.setup, 'set-up');
  const [firstInput] = inputsFor(game, moves[0]);
  if (!mistake) await talk.passPauses(firstInput);
  mistake ??= talk.checkWaitsFor(firstInput);
  return mistake ? { problem: talk.problem(mistake) } : new Referee(game, talk).play(moves);
}

/** Plays the moves on a game of its own too, and holds the program to that. */
class Referee {
  private readonly game: Game;
  private readonly announcements: AnnouncementCheck;
  private readonly checkDisplay: DisplayCheck;
  private readonly prompts = new Prompts();
  private displayProblem?: Problem;
  private hasShownFirstMove = false;
  private skipsSecondMove = false;
  private promptAfterRefusal: Problem['promptAfterRefusal'];
  /** Set while the latest move is one that must be refused: the window's shapes before the first such. */
  private shapesBeforeRefusals?: readonly Shape[];
  /** After a bad move: the line of a move that the program is asking for again. */
  private retryLine?: number;

  constructor(
    private readonly programGame: ProgramGame,
    private readonly talk: Conversation,
  ) {
    this.game = new Game(programGame.game.compiled.rules);
    this.announcements = new AnnouncementCheck(programGame, this.game, talk.textFrom(0));
    this.checkDisplay =
      programGame.program.move === 'click'
        ? checkDrawnMarks(programGame)
        : checkPrintedBoards(programGame, this.game);
  }

  async play(moves: readonly Cell[]): Promise<Run> {
    let mistake;
    for (const [i, cell] of moves.entries()) {
      mistake = await this.tryMove(cell, moves.at(i + 1) ?? cell);
      if (mistake) break;
    }
    const mustShow = showsMoves(this.programGame.program);
    return {
      problem: mistake && this.problem(mistake),
      displayProblem: this.displayProblem,
      followsMoves: this.hasShownFirstMove || (!mustShow && this.announcements.hasUsedWords),
      skipsSecondMove: this.skipsSecondMove,
      announced: [...this.announcements.announced],
    };
  }

  private async tryMove(cell: Cell, next: Cell): Promise<Mistake | undefined> {
    const { game, talk } = this;
    const refusal = this.refusalOf(cell);
    const start = talk.exchanges.length;
    const shapesBefore = talk.last.shapes;
    if (this.shapesBeforeRefusals && !refusal) {
      const isUsual = this.announcements.endsAsUsual(talk.outputFrom(-1));
      this.promptAfterRefusal = isUsual ? 'usual' : 'other';
    }
    this.shapesBeforeRefusals = refusal && (this.shapesBeforeRefusals ?? shapesBefore);
    const interruption = await this.enter(cell, next, refusal);
    if (interruption) return interruption;

    const player = refusal ? undefined : (game.turn ?? undefined);
    if (!refusal) game.play(cell);
    if (hasBrokenDown(talk.last)) return this.breakdown(refusal);
    const isOver = game.status !== 'playing';
    const { shapes, drawn } = talk.last;
    // A program may announce the ending in a message box, and then clear the board for a new game.
    const shapesAfter = isOver ? [...new Set([...shapes, ...drawn])] : shapes;
    this.watchDisplay({ cell, player, output: talk.outputFrom(start), shapesBefore, shapesAfter });
    const text = [talk.textFrom(start), ...this.standingWarnings()].join('\n');
    return (
      this.announcements.check(text, refusal) ?? (isOver ? undefined : this.checkAsksForMove(cell))
    );
  }

  /** A warning that is still in the window from one bad move serves for the next as well. */
  private standingWarnings(): string[] {
    if (!this.shapesBeforeRefusals) return [];
    const added = shapesNotIn(this.talk.last.shapes, this.shapesBeforeRefusals);
    return added.map(({ text = '' }) => cleanText(text));
  }

  private refusalOf({ row, col }: Cell): Refusal | undefined {
    if (this.game.canPlay(row, col)) return undefined;
    return isOnBoard(this.game.rules, row, col) ? 'occupied' : 'outside';
  }

  /** Types or clicks a move. It gives a mistake if the program stops asking part of the way through. */
  private async enter(cell: Cell, next: Cell, refusal?: Refusal): Promise<Mistake | undefined> {
    const { talk, prompts } = this;
    const inputs = inputsFor(this.programGame, cell);
    const { retryLine } = this;
    for (let line = retryLine ?? 0; line < inputs.length; line++) {
      const mistake = talk.checkWaitsFor(inputs[line]);
      if (mistake) return mistake;
      prompts.note(line, talk.outputFrom(-1));
      const start = talk.exchanges.length;
      await talk.send(inputs[line], { clicked: nameCell(this.programGame, cell) });
      if (!this.announcements.endsGame(talk.textFrom(start))) {
        await talk.passPauses(inputsFor(this.programGame, next)[0]);
      }

      const asked = prompts.lineAskedFor(talk.outputFrom(-1));
      this.retryLine = refusal && (asked ?? 0);
      // Only a bad move, or the one that corrects it, can be over before its last line.
      const mayEndEarly = refusal !== undefined || retryLine !== undefined;
      if (mayEndEarly && asked !== undefined && asked <= line) break;
      if (refusal && this.announcements.refuses(talk.outputFrom(start), refusal)) break;
    }
    return undefined;
  }

  /** The first two moves are always looked at, as they show whether the program understands moves at all. */
  private watchDisplay(turn: Turn): void {
    const mustShow = showsMoves(this.programGame.program);
    const isMove = (number: number): boolean =>
      turn.player !== undefined && this.game.moves.length === number;
    if (this.displayProblem || !(mustShow || isMove(1) || isMove(2))) return;
    const mistake = this.checkDisplay(turn);
    if (isMove(1)) this.hasShownFirstMove = mistake === undefined;
    if (isMove(2)) this.skipsSecondMove = this.hasShownFirstMove && mistake?.board === 'missing';
    if (mistake && mustShow) this.displayProblem = this.problem(mistake);
  }

  private breakdown(refusal?: Refusal): Mistake {
    const isOver = this.game.status !== 'playing';
    const next = isOver ? 'ended the game' : 'waited for the next';
    const expected = `${refusal ? 'refused' : 'made'} that move, and ${next}`;
    return { actual: describePause(this.talk.last), expected };
  }

  private checkAsksForMove(cell: Cell): Mistake | undefined {
    const mistake = this.talk.checkWaitsFor(inputsFor(this.programGame, cell)[0]);
    return mistake && { ...mistake, expected: `${mistake.expected}, because the game is not over` };
  }

  private problem(mistake: Mistake): Problem {
    const { promptAfterRefusal, game, talk } = this;
    return { ...talk.problem(mistake), position: new TestPosition(game), promptAfterRefusal };
  }
}

// Where a move takes several lines, programs differ in what they do with a bad one. Some refuse the
// row before they ask for the column, and some then ask again for the bad number alone. So the
// grader notes the prompts of the first move, and after a bad line answers the one that is showing.

export class Prompts {
  /** The words of the prompt for each line of a move. */
  private readonly words: string[][] = [];

  /** `output` ends with the prompt for that line of a move. Only the first of each is kept. */
  note(line: number, output: string): void {
    this.words[line] ??= lowerCaseWords(lastLineOf(output));
  }

  /** The line of a move that `output` asks for: that of its last word which is in just one prompt. */
  lineAskedFor(output: string): number | undefined {
    for (const word of lowerCaseWords(lastLineOf(output)).reverse()) {
      const lines = this.words.flatMap((words, line) => (words.includes(word) ? [line] : []));
      // Short words and numbers, such as a player's mark or "1-3", tell nothing.
      if (lines.length === 1 && /^\D{3}/.test(word)) return lines[0];
    }
    return undefined;
  }
}
