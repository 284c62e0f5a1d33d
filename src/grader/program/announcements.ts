// Checks what a program says after each move against the assignment's `says`.
import type { Game } from '../../game/game.js';
import { range } from '../../internal/lists.js';
import type { Announcement } from '../assignment/parsed.js';
import { fillIn } from '../assignment/program.js';
import { quoteAll, type Mistake } from './conversation.js';
import { findWrong, hasWords, KnownLines, lastLineOf, replaceWords, saysAny } from './phrases.js';
import { markTexts, nameProgramPlayer, type ProgramGame } from './program-game.js';

/** Why a move must be refused. */
export type Refusal = 'occupied' | 'outside';

const ANNOUNCEMENTS = { won: 'win', draw: 'draw', playing: undefined } as const;

export class AnnouncementCheck {
  /** The program has used the assignment's words in this run, rightly or wrongly. */
  hasUsedWords = false;
  /** The announcements that it has made when they were due. */
  readonly announced = new Set<Announcement>();

  /** Lines from before the first move, such as a prompt or a score of wins. They announce nothing. */
  private readonly opening: KnownLines;
  /** Those, and the lines that have followed ordinary moves. */
  private readonly usual: KnownLines;

  /** `game` is the grader's own copy of the game, which is up to date at each check. */
  constructor(
    private readonly programGame: ProgramGame,
    private readonly game: Game,
    openingText: string,
  ) {
    this.opening = new KnownLines(markTexts(programGame));
    this.usual = new KnownLines(markTexts(programGame));
    this.opening.add(openingText);
    this.usual.add(openingText);
  }

  /** Whether the text refuses a move, other than in a line that the program always prints. */
  refuses(text: string, refusal: Refusal): boolean {
    return saysAny(this.usual.removeFrom(text), this.programGame.program.says[refusal]);
  }

  /** Whether the text announces an ending, rightly or wrongly. */
  endsGame(text: string): boolean {
    return findWrong(this.opening.removeFrom(text), this.everyEnding(), []) !== undefined;
  }

  /** Whether the text ends as it did at the start, or after an ordinary move. */
  endsAsUsual(text: string): boolean {
    return this.usual.removeFrom(lastLineOf(text)) === '';
  }

  /** `text` is what followed a move. `refusal` is set if it was a bad one. */
  check(text: string, refusal?: Refusal): Mistake | undefined {
    const announcement = refusal ?? ANNOUNCEMENTS[this.game.status];
    const due = announcement ? this.wordingsOf(announcement) : [];
    const news = this.opening.removeFrom(text);
    // A refusal may be a line that was printed before, such as the rule for typing a move.
    const isSaid = saysAny(refusal ? text : news, due);
    const wrong = findWrong(news, this.everyEnding(), due);
    this.hasUsedWords ||= isSaid || wrong !== undefined;
    if (announcement && isSaid) this.announced.add(announcement);
    if (!announcement) this.usual.add(text);

    if (wrong !== undefined) {
      const only = isSaid ? 'only ' : '';
      const right = due.length > 0 ? `said ${only}${quoteAll(due)}` : 'announced no such ending';
      return {
        actual: `said "${wrong}"`,
        expected: `${right}, because ${this.reason(refusal)}`,
        falseEnding: this.programGame.program.says.draw.includes(wrong) ? 'draw' : 'win',
      };
    }
    if (!announcement || isSaid || due.length === 0) return undefined;
    return {
      actual: `did not say ${quoteAll(due)}`,
      expected: `said that, because ${this.reason(refusal)}`,
      unsaid: this.unsaid(announcement, text),
    };
  }

  private wordingsOf(announcement: Announcement): readonly string[] {
    const { winner } = this.game;
    return winner === null ? this.programGame.program.says[announcement] : this.winBy(winner);
  }

  private everyEnding(): string[] {
    const wins = range(this.game.rules.players, 1).flatMap((player) => this.winBy(player));
    return [...wins, ...this.programGame.program.says.draw];
  }

  private winBy(player: number): string[] {
    const values = { player, mark: markTexts(this.programGame)[player - 1] };
    return this.programGame.program.says.win.map((template) => fillIn(template, values));
  }

  private unsaid(announcement: Announcement, text: string): Mistake['unsaid'] {
    const lines = this.usual.removeFrom(text).split('\n');
    const instead = lines.find(hasWords)?.trim();
    const { winner } = this.game;
    if (instead === undefined || winner === null)
      return { announcement, instead, wording: instead };
    const mark = markTexts(this.programGame)[winner - 1].toLowerCase();
    const wording = replaceWords(instead, (word) => {
      if (word.toLowerCase() === mark) return '{mark}';
      return word === String(winner) ? '{player}' : word;
    });
    return { announcement, instead, wording };
  }

  private reason(refusal?: Refusal): string {
    const { status, rules, wins, moves } = this.game;
    if (refusal === 'outside') return 'that move is off the board';
    if (refusal) return rules.gravity ? 'that column is full' : 'that square is taken';
    if (status === 'playing') return 'the game is not over';
    if (status === 'draw') return 'the game is a draw';
    const who = nameProgramPlayer(this.programGame, moves[moves.length - 1].player);
    return `${who} has completed "${wins[0].name}", shown in [ ]${rules.misere ? ', and so loses' : ''}`;
  }
}
