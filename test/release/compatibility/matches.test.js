// The fixtures record what users have saved. They are never regenerated.
import { loadMatch } from 'gridrules/match';
import { expect, test } from 'vitest';
import { OPENINGS, VARIANTS } from '../../../src/match/variants/index.js';
import matches from '../fixtures/matches-1.json';
import others from '../fixtures/matches-set-up-and-own-1.json';
import { OWN } from '../../match/variants.js';
import { picture } from '../../support/helpers.js';

test.each([...matches, ...others])(
  'a saved match of $saved.variant.name loads without loss',
  ({ saved, shows }) => {
    const match = loadMatch(JSON.stringify(saved), { variants: OWN });
    const { board, turn, winner } = match;
    const reason = match.result()?.reason ?? null;
    expect({ board: picture(board), turn, winner, reason }).toEqual(shows);
    expect(match.toJSON()).toEqual(saved);
  },
);

test('there is one for each variant and opening', () => {
  const names = new Set(matches.map(({ saved }) => saved.variant.name));
  expect(names).toEqual(new Set(['rules', 'wild', ...Object.keys({ ...VARIANTS, ...OPENINGS })]));
});
