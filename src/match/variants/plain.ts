// Plain rules as a variant. It follows the same compiled rules as `Game` does.
import type { ReadonlyBoard } from '../../board/board.js';
import type { Cell } from '../../board/cells.js';
import { openingMarks } from '../../board/layout.js';
import { isPlayerMark } from '../../board/marks.js';
import { fail } from '../../errors.js';
import { compileRules } from '../../game/compile.js';
import { isGame } from '../../game/game.js';
import { isPlayable, unplayable } from '../../game/moves.js';
import { statusIfUnwon } from '../../game/position.js';
import {
  nextPlayer,
  storeRules,
  winnerIfCompleted,
  type CompiledRules,
  type Rules,
} from '../../game/rules.js';
import { isRecord, type WithUndefined } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import { hasWon } from '../../strategies/matcher.js';
import { winsOf } from '../../strategies/wins.js';
import { checkMatchSize, emptyCells, frozenBoard, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import {
  createVariant,
  isVariant,
  PLAIN_RULES,
  type AnyVariant,
  type Variant,
} from '../variant.js';
import { boardAndTurn } from './shared.js';

export interface PlainState extends VariantState {
  readonly markCount: number;
}

const variants = new WeakMap<CompiledRules, Variant<PlainState>>();

export function toVariant<State extends VariantState, Move extends object>(
  variantOrRules: Variant<State, Move> | WithUndefined<Rules>,
): Variant<State, Move> {
  if (isVariant(variantOrRules)) return variantOrRules;
  checkLooksLikeRules(variantOrRules);
  return plain(variantOrRules) as AnyVariant as Variant<State, Move>;
}

/** Names the usual mistakes, which would otherwise be reported as unknown keys in the rules. */
function checkLooksLikeRules(value: unknown): void {
  if (typeof value === 'function') {
    fail('invalid-rules', 'The variant is a function. Call it, as in renju().');
  }
  if (isGame(value)) {
    fail(
      'invalid-rules',
      'The variant is a Game. Pass its rules, or use loadMatch(game.toJSON()).',
    );
  }
  if (isRecord(value) && typeof value.start === 'function') {
    fail('invalid-rules', 'The variant is only a definition. Pass it to defineVariant first.');
  }
}

export function plain(rules: WithUndefined<Rules>): Variant<PlainState> {
  const compiled = compileRules(rules);
  checkMatchSize(compiled.rules);
  const variant = variants.get(compiled) ?? variantOf(compiled);
  variants.set(compiled, variant);
  return variant;
}

function variantOf(compiled: CompiledRules): Variant<PlainState> {
  const { rules, layout, matcher } = compiled;
  const { cols } = rules;
  const indexOf = ({ row, col }: Cell): number => row * cols + col;

  /** `completer` is the player who has completed a pattern, if one has. */
  function stateOf(board: ReadonlyBoard, turn: number, markCount: number, completer?: number) {
    let result = null;
    if (completer !== undefined) {
      const wins = winsOf(matcher, board.marks, completer, cols);
      result = { winner: winnerIfCompleted(rules, completer), reason: 'pattern', wins };
    } else if (statusIfUnwon(compiled, board.marks, markCount) === 'draw') {
      result = { winner: null, reason: 'draw', wins: [] };
    }
    return { board, turn, markCount, result };
  }

  return createVariant<PlainState>({
    name: PLAIN_RULES,
    options: { ...storeRules(compiled) },
    players: rules.players,
    start: () => stateOf(frozenBoard(layout, openingMarks(layout)), rules.first, 0),
    moveKeys: [['row', 'col']],
    legalMoves: ({ board }) =>
      emptyCells(board).filter((cell) => isPlayable(compiled, board.marks, indexOf(cell))),
    whyNot: ({ board }, cell) =>
      isPlayable(compiled, board.marks, indexOf(cell)) ? null : unplayable(board, indexOf(cell)),
    play({ board: before, turn, markCount }, cell) {
      const board = withMark(before, cell, turn);
      const isWin = matcher.completes(board.marks, indexOf(cell), turn);
      return stateOf(board, nextPlayer(rules, turn), markCount + 1, isWin ? turn : undefined);
    },
    setUp(board, turn) {
      const { marks } = board;
      const completers = range(rules.players, 1).filter((player) => hasWon(matcher, marks, player));
      if (completers.length > 1) fail('invalid-board', `Several players have ${rules.win.name}.`);
      return stateOf(board, turn, marks.filter(isPlayerMark).length, completers.at(0));
    },
    key: boardAndTurn,
    resembles: rules,
    oneStoneATurn: rules.players === 2,
  });
}
