// The cases of a whole-program assignment. Each is a script for one run of the program.
import { cellOf, type Cell } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { Game } from '../../game/game.js';
import { groupBy, range } from '../../internal/lists.js';
import { withErrorContext } from '../../internal/stored.js';
import type { Dialogue, ParsedAssignment, ParsedProgram } from '../assignment/parsed.js';
import { KIND_NAMES, KINDS, type Kind } from '../kinds.js';
import { PositionSource } from '../positions/source.js';
import { chooseGames, gamesWithBadMoves, playablePositions } from './choose-games.js';
import { quoteAll, type Input } from './conversation.js';
import {
  checkSetupsDiffer,
  createProgramGame,
  inputsFor,
  nameProgramPlayer,
  type ProgramGame,
} from './program-game.js';

interface Labels {
  readonly id: string;
  readonly category: string;
  readonly kind: Kind;
  readonly hidden: boolean;
}

export interface GameScript extends Labels {
  readonly game: ProgramGame;
  /** The cells that are tried, in order. Some may be taken, or off the board. */
  readonly moves: readonly Cell[];
  readonly hasBadMove: boolean;
  /** It tests that a win is seen. */
  readonly isPositive: boolean;
}

export interface DialogueScript extends Labels {
  readonly dialogue: Dialogue;
}

export type Script = GameScript | DialogueScript;

/** Hidden scripts come last, so that no visible run can give one away. */
export interface ProgramSuite {
  readonly assignment: ParsedAssignment;
  readonly scripts: readonly Script[];
  /** It is a single script, picked out of the whole. */
  readonly isPartial?: boolean;
}

export function createProgramSuite(
  assignment: ParsedAssignment,
  program: ParsedProgram,
): ProgramSuite {
  return withErrorContext('Cannot use the assignment', () => {
    const games = assignment.games.map((game) =>
      withErrorContext(`games[${game.index}]`, () => createProgramGame(assignment, program, game)),
    );
    checkSetupsDiffer(games);
    const scripts = [...dialogueScripts(assignment, program), ...games.flatMap(gameScripts)];
    return { assignment, scripts: scripts.sort((a, b) => Number(a.hidden) - Number(b.hidden)) };
  });
}

/** The suite of just one script, if there is one with that id. */
export function pickScript(suite: ProgramSuite, id: string): ProgramSuite | undefined {
  const scripts = suite.scripts.filter((script) => script.id === id);
  return scripts.length > 0 ? { ...suite, scripts, isPartial: true } : undefined;
}

/** A script as plain data. Its input is the lines that are typed, and the places that are clicked. */
export function summariseScript(script: Script) {
  const { id, category, hidden } = script;
  const summary = 'dialogue' in script ? summariseDialogue(script) : summariseGame(script);
  return { id, category, ...summary, hidden: hidden || undefined };
}

function summariseDialogue({ dialogue: { input, says, exits } }: DialogueScript) {
  const why = `After this input, the program must say ${quoteAll(says)}, and then ${exits ? 'end' : 'wait for more'}.`;
  return { why, input: input as readonly Input[], says, exits };
}

/** `winner` is 0 for a draw, and null while the game goes on. `refused` has indexes into `input`. */
function summariseGame({ game: programGame, kind, moves }: GameScript) {
  const game = new Game(programGame.game.compiled.rules);
  const input: Input[] = [...programGame.setup];
  const refused: number[] = [];
  for (const cell of moves) {
    const inputs = inputsFor(programGame, cell);
    if (game.canPlay(cell.row, cell.col)) game.play(cell);
    else refused.push(...range(inputs.length, input.length));
    input.push(...inputs);
  }
  const winner = game.status === 'draw' ? 0 : game.winner;
  const otherEnding = winner === 0 ? 'it is a draw' : 'the game is not over';
  const ending = winner ? `${nameProgramPlayer(programGame, winner)} has won` : otherEnding;
  const why = `It tests ${kind} (${KINDS[kind]}), and after the last move ${ending}.`;
  return { why, input: input as readonly Input[], outcome: { winner, refused } };
}

function dialogueScripts({ hiddenKinds }: ParsedAssignment, program: ParsedProgram): Script[] {
  return program.dialogues.map((dialogue, i) => ({
    id: `dialogue-${i + 1}`,
    category: `dialogues: dialogue ${i + 1}`,
    kind: 'dialogues',
    hidden: hiddenKinds.includes('dialogues'),
    dialogue,
  }));
}

function gameScripts(programGame: ProgramGame): Script[] {
  const { assignment, game } = programGame;
  const { compiled } = game;
  const source = new PositionSource(compiled, game.k, assignment.seed, game.index);
  const positions = playablePositions(source);
  const ordinary = chooseGames(compiled, positions, source.random('programs')).map(
    ({ kind, position }) => ({
      kind,
      moves: Array.from(position.moves, (cell) => cellOf(cell, compiled.rules.cols)),
      hasBadMove: false,
      isPositive: position.status === 'won',
    }),
  );
  if (ordinary.length === 0) {
    fail('invalid-data', `There is nothing to grade: games[${game.index}] has no game to play.`);
  }
  const withBadMoves = gamesWithBadMoves(programGame, positions).map((each) => ({
    ...each,
    hasBadMove: true,
    isPositive: false,
  }));
  const byKind = groupBy([...ordinary, ...withBadMoves], ({ kind }) => kind);
  return KIND_NAMES.flatMap((kind) =>
    (byKind.get(kind) ?? []).map((each, i) => ({
      ...each,
      id: `${game.index + 1}-${kind.replaceAll(' ', '-')}-${i + 1}`,
      category: `${game.name}: ${kind}`,
      hidden: game.hidden || assignment.hiddenKinds.includes(kind),
      game: programGame,
    })),
  );
}
