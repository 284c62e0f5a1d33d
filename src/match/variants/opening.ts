import { fail } from '../../errors.js';
import type { Rules } from '../../game/rules.js';
import type { WithUndefined } from '../../internal/types.js';
import { PLAIN_RULES } from '../plain-name.js';
import type { Variant, VariantState } from '../variant.js';
import { toVariant } from './plain.js';
import { BLACK } from './shared.js';

/** Checks the game that an opening wraps. */
export function gameToOpen<State extends VariantState>(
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
