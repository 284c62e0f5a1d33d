// Every reader gives a value or a GridRulesError, whatever it is fed. FUZZ_RUNS sets the inputs for each.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  Board,
  findWins,
  GridRulesError,
  loadGame,
  loadStrategy,
  parseBoard,
  shape,
} from 'gridrules';
import {
  bingo75,
  bingo90,
  BingoCard,
  loadBingoGame,
  loadMarkedCard,
  parseCard,
  wordBingo,
} from 'gridrules/bingo';
import { testCases } from 'gridrules/grade';
import { loadMatch } from 'gridrules/match';
import { expect, test } from 'vitest';
import { ReplyReader } from '../../../src/grader/run/protocol.js';
import { readAssignment } from '../../../src/grader/assignment/read.js';
import printed from '../../parse/printed-boards.json';

const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);
const fixture = (name) => readFileSync(`test/release/fixtures/${name}.json`, 'utf8');
const PIECES = [
  ...'XOxo.*#019-_|+/,;:"\'[](){}\\ \t\n\rF',
  '',
  'None',
  'FREE',
  '__proto__',
  '\u001b[31m',
  '\ufeff',
  '🎄',
  '\ud800',
  '1e999',
  '---',
];

/** Valid texts with a few cuts, copies and insertions; and texts from nothing. */
const textsLike = (valid) =>
  fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(
          fc.constantFrom(...valid),
          fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.nat(2), fc.constantFrom(...PIECES)), {
            maxLength: 4,
          }),
        )
        .map(([text, edits]) =>
          edits.reduce((now, [place, length, copies, piece]) => {
            const at = place % (now.length + 1);
            return (
              now.slice(0, at) +
              now.slice(at, at + length).repeat(copies) +
              piece +
              now.slice(at + length)
            );
          }, text),
        ),
    },
    fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: 'medium' }),
    fc.string({ unit: 'binary' }),
  );

const KEYS = [
  '__proto__',
  'constructor',
  'toJSON',
  'toString',
  'type',
  'of',
  'k',
  'length',
  'rows',
  'free',
  'matcherOn',
  'marks',
  'cells',
];
const oddValues = fc.oneof(
  fc.constantFrom(
    ...KEYS,
    'anyOf',
    'free',
    null,
    true,
    -1,
    0,
    1,
    2,
    3,
    1.5,
    1e9,
    1e308,
    '',
    [],
    {},
    [[]],
    { toString: 1 },
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Valid JSON with a few of its values replaced, added or taken out; as an object, or as damaged text. */
function dataLike(valid) {
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('replace', 'replace', 'add', 'remove'), oddValues),
    { minLength: 1, maxLength: 2 },
  );
  const holders = (value) =>
    typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(holders)] : [];
  const edited = fc.tuple(fc.constantFrom(...valid), edits).map(([text, list]) => {
    const data = JSON.parse(text);
    for (const [place, choice, how, value] of list) {
      const all = holders(data);
      const holder = all[place % all.length];
      const keys = how === 'add' ? KEYS : Object.keys(holder);
      const key = keys[choice % keys.length];
      if (how === 'remove') Reflect.deleteProperty(holder, key);
      else if (!Array.isArray(holder) || how !== 'add')
        Reflect.defineProperty(holder, key, {
          value: structuredClone(value),
          enumerable: true,
          configurable: true,
        });
    }
    return data;
  });
  return fc.oneof({ weight: 4, arbitrary: edited }, textsLike(valid), oddValues);
}

const CARDS = [
  'B I N G O\n3 17 31 46 61\n5 22 45 50 75\n15 30 FREE 60 70\n1 16 33 48 62\n9 20 40 55 68',
  '1,10,20,30,40,,,,\n,,,,41,50,60,70,80\n2,,21,,42,,61,,90',
  '| a | "b" |\n|---|---|\n| c | d |',
];
const formats = fc.constantFrom(
  undefined,
  bingo75(),
  bingo90(),
  wordBingo([...'abcd'], { rows: 2 }),
);
const hints = fc.constantFrom(
  undefined,
  undefined,
  { empty: ' ' },
  { marks: ['X', 1], empty: '*' },
);
const board = new Board({ rows: 3, cols: 3 });
const games = [fixture('game-1'), fixture('game-from-position-1')];
const matches = JSON.parse(fixture('matches-1')).map(({ saved }) =>
  // With few moves, more of the edits fall elsewhere.
  JSON.stringify({ ...saved, moves: saved.moves.slice(0, 8) }),
);
const tinyAssignment =
  '{"format":"gridrules/assignment","version":1,"args":["board","row"],"games":[{"rows":2,"cols":2,"players":1,"free":[[0,0]],"win":{"type":"anyRow"}}]}';

test.each([
  [
    'board text',
    fc.tuple(textsLike([...printed.map(({ text }) => text), 'X*O/#3.']), hints),
    parseBoard,
  ],
  ['board grids', fc.tuple(dataLike(['[[1,0,-2],[2,-3,0]]'])), Board.from],
  ['card text', fc.tuple(textsLike(CARDS), formats), (text, format) => parseCard(text, { format })],
  [
    'card grids',
    fc.tuple(dataLike([JSON.stringify(parseCard(CARDS[0])), '[["a","b"],["c","d"]]']), formats),
    (grid, format) => BingoCard.from(grid, { format }),
  ],
  [
    'shapes',
    fc.tuple(textsLike(['X.X/.X./X.X', 'XX\nX.']), fc.boolean()),
    (art, anywhere) => findWins(board, shape('s', art, { anywhere, rotate: true })),
  ],
  [
    'strategies',
    fc.tuple(dataLike(games.map((text) => JSON.stringify(JSON.parse(text).rules.win)))),
    (json) => findWins(board, loadStrategy(json)),
  ],
  ['saved games', fc.tuple(dataLike(games)), (json) => JSON.stringify(loadGame(json))],
  [
    'saved matches',
    fc.tuple(dataLike([...matches, ...games])),
    (json) => {
      const saved = JSON.stringify(loadMatch(json));
      expect(() => loadMatch(saved)).not.toThrow();
    },
  ],
  [
    'saved bingo games',
    fc.tuple(dataLike([fixture('bingo-seeded-1'), fixture('bingo-unseeded-1')])),
    (json) => JSON.stringify(loadBingoGame(json)),
  ],
  [
    'saved marked cards',
    fc.tuple(dataLike(JSON.parse(fixture('marked-cards-1')).map((each) => JSON.stringify(each)))),
    (json) => JSON.stringify(loadMarkedCard(json)),
  ],
  ['assignments', fc.tuple(dataLike([fixture('assignment-1')])), readAssignment],
  ['assignments, down to their cases', fc.tuple(dataLike([tinyAssignment])), testCases, 0.05],
  [
    'the line protocol',
    fc.tuple(
      textsLike([
        '@gridrules ready\nhi@gridrules 0 = "X"\n@gridrules 1 ! threw\r\n@gridrules 2 = [1]\n@gridrules 3 : {"value":null}\n',
      ]),
      fc.nat(60),
    ),
    (text, cut) => {
      const reader = new ReplyReader();
      for (const chunk of [text.slice(0, cut), text.slice(cut)])
        reader.read(chunk, (reply) =>
          expect('word' in reply || Number.isInteger(reply.id)).toBe(true),
        );
    },
  ],
])('%s', { timeout: 0 }, (_, inputs, read, share = 1) => {
  const prototypes = () =>
    [Object, Array, Function].map(({ prototype }) => Reflect.ownKeys(prototype));
  const before = prototypes();
  let accepted = 0;
  fc.assert(
    fc.property(inputs, (args) => {
      try {
        read(...args);
        accepted++;
      } catch (error) {
        if (!(error instanceof GridRulesError)) throw error;
      }
    }),
    { numRuns: share * numRuns },
  );
  expect(prototypes()).toEqual(before);
  expect(accepted).toBeGreaterThan(0);
});

test('an object that cannot become text is refused in any cell of a card', () => {
  for (let cell = 0; cell < 25; cell++) {
    const grid = parseCard(CARDS[0]).toJSON();
    grid[Math.floor(cell / 5)][cell % 5] = { toString: 1 };
    expect(() => BingoCard.from(grid, { format: bingo75() })).toRefuse(
      'invalid-board',
      '{"toString":1}',
    );
  }
});
