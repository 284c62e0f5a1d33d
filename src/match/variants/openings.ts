// Openings, which even out the first player's advantage. Each is a variant that wraps another.
import type { Cell } from '../../board/cells.js';
import { fail } from '../../errors.js';
import type { Refusal } from '../../game/moves.js';
import { opponentOf, type Rules } from '../../game/rules.js';
import { checkInteger, checkKeys, type WithUndefined } from '../../internal/checks.js';
import { malformed, type ChoiceMove } from '../moves.js';
import type { VariantState } from '../state.js';
import { createVariant, PLAIN_RULES, storeVariant, type Variant } from '../variant.js';
import { toVariant } from './plain.js';
import { BLACK, MARKS, WHITE } from './shared.js';

/** Checks the game that an opening wraps. */
function gameToOpen<State extends VariantState>(
  opening: string,
  variantOrRules: Variant<State> | WithUndefined<Rules>,
): Variant<State> {
  const game = toVariant(variantOrRules);
  if (!game.oneStoneATurn || game.players !== 2 || game.start().turn !== BLACK) {
    const name = game.name === PLAIN_RULES ? 'These rules are' : `${game.name} is`;
    fail(
      'invalid-rules',
      `${opening} needs a game in which two players, starting with player 1, place one stone a turn. ${name} not one.`,
    );
  }
  return game;
}

// In swap and swap2, one player sets up a position, and the other picks a colour. In the game that
// is wrapped, the players are colours. Here they are seats, so its turn and its winner are translated.

type ColourChoice = ChoiceMove['choose'];

interface OpeningState<State> {
  readonly game: State;
  /** Who is placing the opening stones, and how many are still to be placed. */
  readonly placer: number;
  readonly stonesLeft: number;
  /** The seat that plays black, once that has been chosen. */
  readonly black: number | null;
}

/** The stones that player 1 places, and those that player 2 adds by choosing `'two-more'`. */
const FIRST_STONES = 3;
const MORE_STONES = 2;
const CHOICES: readonly ColourChoice[] = ['black', 'white', 'two-more'];

/**
 * The swap opening. Player 1 places black, white and black. Player 2 chooses a colour, and white moves.
 *
 * @throws `invalid-rules`
 */
export function swap<State extends VariantState = VariantState>(
  variant: Variant<State> | WithUndefined<Rules>,
): Variant<State, Cell | ChoiceMove> {
  return withChoice('swap', gameToOpen('swap', variant));
}

/**
 * The swap2 opening. It is {@link swap}, but player 2 may instead choose `'two-more'`, place white and
 * black, and leave the choice of colour to player 1.
 *
 * @throws `invalid-rules`
 */
export function swap2<State extends VariantState = VariantState>(
  variant: Variant<State> | WithUndefined<Rules>,
): Variant<State, Cell | ChoiceMove> {
  return withChoice('swap2', gameToOpen('swap2', variant));
}

function withChoice<State extends VariantState>(
  name: 'swap' | 'swap2',
  wrapped: Variant<State>,
): Variant<State, Cell | ChoiceMove> {
  /** The choices that are due now. If the opening stones end the game, a colour must still be chosen. */
  function choicesIn({ game, placer, stonesLeft, black }: OpeningState<State>): ColourChoice[] {
    if (black !== null || (stonesLeft > 0 && !game.result)) return [];
    const mayPutOff = name === 'swap2' && placer === 1 && !game.result;
    return CHOICES.filter((choice) => choice !== 'two-more' || mayPutOff);
  }

  function stateOf(
    opening: OpeningState<State>,
  ): State & { readonly opening: OpeningState<State> } {
    const { game, placer, black } = opening;
    if (black === null) {
      const turn = choicesIn(opening).length > 0 ? opponentOf(placer) : placer;
      return { ...game, turn, result: null, opening };
    }
    const seatOf = (mark: number): number => (mark === BLACK ? black : opponentOf(black));
    const { result: byColour } = game;
    const result = byColour?.winner ? { ...byColour, winner: seatOf(byColour.winner) } : byColour;
    return { ...game, turn: seatOf(game.turn), result, opening };
  }

  const view = wrapped.view?.bind(wrapped);
  const evaluate = wrapped.evaluate?.bind(wrapped);
  return createVariant<ReturnType<typeof stateOf>, Cell | ChoiceMove>({
    name,
    options: { of: storeVariant(wrapped) },
    start: () =>
      stateOf({ game: wrapped.start(), placer: 1, stonesLeft: FIRST_STONES, black: null }),
    moveKeys: [['row', 'col'], ['choose']],
    legalMoves({ opening }) {
      const choices = choicesIn(opening).map((choose) => ({ choose }));
      return choices.length > 0 ? choices : wrapped.legalMoves(opening.game);
    },
    whyNot({ opening }, move) {
      const choices = choicesIn(opening);
      if ('choose' in move) return whyNotChoose(move.choose, choices);
      return choices.length > 0 ? describeDue(choices) : wrapped.whyNot(opening.game, move);
    },
    play({ opening, turn }, move) {
      if (!('choose' in move)) {
        const stonesLeft = Math.max(0, opening.stonesLeft - 1);
        return stateOf({ ...opening, game: wrapped.play(opening.game, move), stonesLeft });
      }
      if (move.choose === 'two-more')
        return stateOf({ ...opening, placer: turn, stonesLeft: MORE_STONES });
      return stateOf({ ...opening, black: move.choose === 'black' ? turn : opponentOf(turn) });
    },
    markOf({ opening: { black } }, player) {
      if (black === null) return null;
      return player === black ? BLACK : WHITE;
    },
    view: view && (({ opening }) => view(opening.game)),
    evaluate: evaluate && (({ opening }, seat) => valueForSeat(opening, seat, evaluate)),
    key: ({ opening: { game, placer, stonesLeft, black } }) =>
      [placer, stonesLeft, black, wrapped.key(game)].join(),
    resembles: wrapped.resembles,
  });
}

/** `evaluate` is the wrapped game's, so it takes a colour, and no game that has ended. */
function valueForSeat<State extends VariantState>(
  { game, placer, black }: OpeningState<State>,
  seat: number,
  evaluate: (game: State, colour: number) => number,
): number {
  if (black !== null) return evaluate(game, seat === black ? BLACK : WHITE);
  if (game.result) return 0;
  // The other player will choose the better colour, and leave the worse one to the placer.
  const values = MARKS.map((colour) => evaluate(game, colour));
  return seat === placer ? Math.min(...values) : Math.max(...values);
}

function whyNotChoose(choice: ColourChoice, due: readonly ColourChoice[]): string | Refusal | null {
  if (!CHOICES.includes(choice)) {
    return malformed('choose must be "black", "white" or "two-more"', choice);
  }
  if (due.length === 0) return 'There is no choice to make now.';
  return due.includes(choice) ? null : describeDue(due);
}

function describeDue(choices: readonly ColourChoice[]): string {
  return `It is time to choose ${choices.map((choice) => `"${choice}"`).join(' or ')}.`;
}

/** The options of {@link pro}. */
export interface ProOptions {
  /** How many rows or columns from the centre the third stone must be. 3 by default; 4 is "long pro". */
  readonly distance?: number | undefined;
}

const DEFAULT_DISTANCE = 3;
/** The stones are counted up to the last that has a rule, so that later states can be equal. */
const RESTRICTED_STONES = 3;
const STONES_BEFORE_THIRD = 2;

/**
 * The pro opening. The first stone is in the centre, and the third is at least `distance` rows or
 * columns from it. On a board with an even side, the centre is the later of the two middle lines.
 *
 * @throws `invalid-rules`
 */
export function pro<State extends VariantState = VariantState>(
  variant: Variant<State> | WithUndefined<Rules>,
  options: ProOptions = {},
): Variant<State> {
  type ProState = State & { readonly openingStones: number };
  const game = gameToOpen('pro', variant);
  const { rows, cols } = game.start().board;
  const centre = { row: Math.floor(rows / 2), col: Math.floor(cols / 2) };
  const given = checkKeys(options, 'the options', ['distance']);
  const distance = checkInteger(
    given.distance ?? DEFAULT_DISTANCE,
    'distance',
    1,
    Math.max(centre.row, centre.col),
  );
  const refusal = game.whyNot(game.start(), centre);
  if (refusal) fail('invalid-rules', `pro needs a first stone in the centre. ${refusal.message}`);

  function ruleBrokenBy({ openingStones }: ProState, { row, col }: Cell): string | null {
    const away = Math.max(Math.abs(row - centre.row), Math.abs(col - centre.col));
    if (openingStones === 0 && away > 0) {
      return `The first stone must be in the centre: row ${centre.row}, column ${centre.col}.`;
    }
    if (openingStones === STONES_BEFORE_THIRD && away < distance) {
      return `The third stone must be at least ${distance} rows or columns from the centre.`;
    }
    return null;
  }

  function legalMoves(state: ProState): Cell[] {
    return game.legalMoves(state).filter((cell) => !ruleBrokenBy(state, cell));
  }

  return createVariant<ProState>({
    name: 'pro',
    options: { of: storeVariant(game), distance },
    start: () => ({ ...game.start(), openingStones: 0 }),
    moveKeys: [['row', 'col']],
    legalMoves,
    whyNot: (state, cell) => ruleBrokenBy(state, cell) ?? game.whyNot(state, cell),
    play(state, cell) {
      const openingStones = Math.min(state.openingStones + 1, RESTRICTED_STONES);
      const next = { ...game.play(state, cell), openingStones };
      // On a cramped board, the second stone can take the only place for the third.
      const isStuck =
        openingStones === STONES_BEFORE_THIRD && !next.result && legalMoves(next).length === 0;
      return isStuck ? { ...next, result: { winner: null, reason: 'draw', wins: [] } } : next;
    },
    markOf: (state, player) => game.markOf(state, player),
    view: game.view?.bind(game),
    evaluate: game.evaluate?.bind(game),
    key: (state) => `${state.openingStones} ${game.key(state)}`,
    resembles: game.resembles,
    oneStoneATurn: true,
  });
}
