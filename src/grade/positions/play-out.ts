// Boards are built by playing them, so every one of them is reachable.
import { EMPTY } from '../../board/cells.js';
import { Game } from '../../game/game.js';
import { isPlayable } from '../../game/gravity.js';
import { nextPlayer, type CompiledRules } from '../../game/rules.js';
import { listOf, range } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import { positionOf, type TestPosition } from './position.js';

/** The board to aim for. Other marks go wherever turns and gravity need them, and never win. */
export interface Plan {
  readonly player: number;
  /** Cells for that player. */
  readonly cells: readonly number[];
  /** One of those cells, to be played last. Only this move may end the game. */
  readonly last?: number;
  /** Cells for the next player. */
  readonly rival?: readonly number[];
  /** Cells to leave empty. */
  readonly vacant?: readonly number[];
  /** The fewest marks that the board should have before the last move. */
  readonly crowd?: number;
  /** Takes the board as it is when no quiet move is left, however few marks it has. */
  readonly mayStall?: boolean;
  /** Whose each other cell should be, if possible. */
  readonly colour?: (cell: number) => number;
}

export function playCell(game: Game, cell: number): void {
  const { cols } = game.rules;
  game.play(Math.floor(cell / cols), cell % cols);
}

/** One try at a plan. It gives the final position, or `undefined` if this try got stuck. */
export function playOut(
  compiled: CompiledRules,
  plan: Plan,
  random: Random,
): TestPosition | undefined {
  const { player, last, rival = [], vacant = [], crowd = 0, colour } = plan;
  const { players, gravity, cols } = compiled.rules;
  const game = new Game(compiled.rules);
  const { marks } = game.board;
  const spoken = new Set([...plan.cells, ...rival, ...vacant]);
  const wanted = listOf(players + 1, (): number[] => []);
  wanted[player] = shuffle(
    plan.cells.filter((cell) => cell !== last && marks[cell] === EMPTY),
    random,
  );
  wanted[nextPlayer(compiled.rules, player)].push(...rival);

  const supports = new Set<number>();
  for (const top of gravity
    ? [...plan.cells, ...rival].filter((cell) => marks[cell] === EMPTY)
    : []) {
    for (let cell = top + cols; marks[cell] === EMPTY; cell += cols) supports.add(cell);
  }
  if (vacant.some((cell) => supports.has(cell))) return undefined;
  const props = shuffle(
    [...supports].filter((cell) => !spoken.has(cell)),
    random,
  );
  const spare = shuffle(
    range(marks.length).filter((cell) => marks[cell] === EMPTY && !spoken.has(cell)),
    random,
  );
  // Lists are tried from their ends. Under gravity, colours are laid from the floor up.
  if (colour && gravity) spare.sort((a, b) => Math.floor(a / cols) - Math.floor(b / cols));
  const coloured = wanted.map((_, owner) =>
    colour ? spare.filter((cell) => colour(cell) === owner) : [],
  );

  let count = 0;
  // A board that is running out of quiet moves would take quadratic time to finish.
  let patience = 5_000 + 40 * marks.length;
  function playQuietly(cells: number[]): boolean {
    for (let i = cells.length - 1; i >= 0 && --patience > 0; i--) {
      const cell = cells[i];
      if (marks[cell] !== EMPTY) cells.splice(i, 1);
      if (!isPlayable(compiled, marks, cell)) continue;
      playCell(game, cell);
      if (game.status === 'won') game.undo();
      else {
        cells.splice(i, 1);
        count++;
        return true;
      }
    }
    return false;
  }

  for (let turn; (turn = game.turn) !== null;) {
    if (count >= crowd && wanted.every((cells) => cells.length === 0)) {
      if (last === undefined) return positionOf(game);
      if (turn === player && isPlayable(compiled, marks, last)) {
        playCell(game, last);
        return positionOf(game);
      }
    }
    const own = wanted[turn];
    if (playQuietly(own)) continue;
    if (own.length > 0 && own.every((cell) => isPlayable(compiled, marks, cell))) return undefined;
    if (![props, coloured[turn], spare].some(playQuietly)) break;
  }
  const isDone = last === undefined && wanted.every((cells) => cells.length === 0);
  return isDone && (plan.mayStall || count >= crowd) ? positionOf(game) : undefined;
}
