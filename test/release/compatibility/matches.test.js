// The fixtures record what users have saved. Entries may be added, but never changed.
import { readdirSync } from 'node:fs';
import * as exported from 'gridrules/match';
import { loadMatch } from 'gridrules/match';
import { expect, test } from 'vitest';
import { OPENINGS, VARIANTS } from '../../../src/match/variants/index.js';
import matches from '../fixtures/matches-1.json';
import namesakes from '../fixtures/matches-namesakes-1.json';
import others from '../fixtures/matches-set-up-and-own-1.json';
import { OWN, VARIANTS as TESTED } from '../../match/variants.js';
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

const variantFiles = readdirSync('src/match/variants').map(
  (name) => `../../../src/match/variants/${name}`,
);
const inVariantFiles = Object.assign(
  {},
  ...(await Promise.all(variantFiles.map((file) => import(file)))),
);
/** Of what those files give to users, only `foulAt` does not make a variant. */
const builtIn = Object.keys(exported).filter((name) => name in inVariantFiles && name !== 'foulAt');
const loadable = ['wild', ...Object.keys({ ...VARIANTS, ...OPENINGS })];
const savedNames = matches.map(({ saved }) => saved.variant.name);

test('the built-in variants are found', () => {
  expect(builtIn).toEqual(expect.arrayContaining(loadable));
  expect(savedNames).toContain('rules');
});

test.each(builtIn)('%s can be loaded, has a saved match, and is in the shared tests', (name) => {
  expect(loadable, 'List it in src/match/variants/index.ts').toContain(name);
  expect(
    savedNames,
    'Play a match of it, and add its toJSON() and what it shows to test/release/fixtures/matches-1.json',
  ).toContain(name);
  expect(
    Object.values(TESTED).map((each) => each.name),
    'Add it to VARIANTS in test/match/variants.js',
  ).toContain(name);
});

test.each(builtIn)("a user's variant called %s is not loaded as the built-in one", (name) => {
  const mine = exported.defineVariant({ ...exported.caro({ size: 5 }), name });
  const saved = JSON.stringify(new exported.Match(mine, { moves: 'a1' }));
  expect(loadMatch(saved, { variants: [mine] }).variant).toBe(mine);
  expect(() => loadMatch(saved), 'List it in BUILT_IN_NAMES in src/match/variant.ts').toRefuse(
    'invalid-data',
    'not the built-in one',
  );
});

test.each(namesakes)('$name: it opens with that variant', ({ saved, savedAgain = saved }) => {
  const variants = [exported.defineVariant({ ...exported.caro({ size: 5 }), whyNot: () => null })];
  const match = loadMatch(saved, { variants });
  expect(match.toJSON()).toEqual(savedAgain);
  expect(() => loadMatch(savedAgain)).toRefuse('invalid-data', 'not the built-in one');
});
