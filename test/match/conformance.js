// The properties that every variant must have. The model of a match is a list of what it has shown.
import { deepStrictEqual as same, ok, strictEqual as is, throws } from 'node:assert';
import fc from 'fast-check';
import { loadMatch, Match } from 'gridrules/match';
import { describe, test } from 'vitest';
import { scaledRuns } from '../support/runs.js';
import { OWN, VARIANTS } from './variants.js';

const CODES = [
  ...['invalid-move', 'out-of-bounds', 'occupied', 'floating'],
  ...['wrong-turn', 'forbidden', 'game-over'],
];
const KEYS = ['row', 'col', 'mark', 'pop', 'choose', 'player', 'from', 'to', 'say', '__proto__'];
const CHOICES = ['black', 'white', 'two-more'];

function explode() {
  throw new Error('This cannot be read.');
}
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const circular = {};
circular.to = circular;
const UNREADABLE = [
  () => revoked.proxy,
  () => circular,
  () => Symbol('move'),
  () => ({ toJSON: explode, toString: explode }),
  () => Object.defineProperty({}, 'row', { get: explode, enumerable: true }),
];

// Values are made by functions, since fast-check could not print some of them.
const values = fc.oneof(
  fc.constantFrom(...UNREADABLE),
  fc.constantFrom(...CHOICES, -1, 0, 1, 2, 3, 1.5, NaN, '1', null, 1n).map((value) => () => value),
  fc.jsonValue({ maxDepth: 1 }).map((value) => () => value),
);
/** Junk, or a legal move with one key added or changed. */
const spoilers = fc.array(fc.tuple(fc.option(fc.constantFrom(...KEYS), { freq: 4 }), values), {
  minLength: 10,
  maxLength: 10,
});
const picks = fc.array(fc.nat(1000), { minLength: 1, maxLength: 90, size: 'max' });
const ACTIONS = [
  ...Array(10).fill('play'),
  ...['undo', 'undo', 'redo', 'redo', 'goTo', 'end', 'clone', 'load'],
];
const actions = fc.array(
  fc.tuple(
    fc.oneof({ weight: 40, arbitrary: fc.constantFrom(...ACTIONS) }, fc.constant('reset')),
    fc.nat(1000),
  ),
  { minLength: 10, maxLength: 60, size: 'max' },
);

const text = JSON.stringify;
const pick = (list, n) => list[n % list.length];

/** All that can be seen of a match's position, as text. */
function viewOf(match) {
  const { board, turn, status, winner, wins, moves, lastMove, state, variant } = match;
  const marks = Array.from({ length: variant.players }, (_, i) => match.markOf(i + 1));
  const shown = { board, turn, status, winner, wins, result: match.result(), moves };
  for (const key in shown) is(text(match.snapshot()[key]), text(shown[key]), key);
  same(lastMove, moves.at(-1) ?? null);
  return text([shown, marks, state, variant.key(state), match.legalMoves(), match]);
}

function checkFrozen(value) {
  if (typeof value !== 'object' || value === null) return;
  ok(Object.isFrozen(value), `${text(value)} is not frozen.`);
  if (value.toArray) is(value.set, undefined);
  else Object.values(value).forEach(checkFrozen);
}

/** Every cell, pop and choice, on the board and just off it. */
function nearMoves({ rows, cols }) {
  const moves = CHOICES.map((choose) => ({ choose }));
  for (let col = -1; col <= cols; col++) {
    moves.push({ pop: col });
    for (let row = -1; row <= rows; row++) moves.push({ row, col });
  }
  return moves;
}

/** The forms that a near move takes in this variant. */
function formsOf(move, { moveKeys }) {
  if (!moveKeys) return [{ to: move }, { from: { row: 0, col: 0 }, to: move }];
  const hasMark = moveKeys[0].includes('mark');
  return hasMark ? [0, 1, 2, 3].map((mark) => ({ ...move, mark })) : [move];
}

/** `canPlay`, `whyNot` and `play` agree about an input. It says whether they accept it. */
function accepts(match, input) {
  const refusal = match.whyNot(input);
  is(match.canPlay(input), refusal === null);
  if (refusal) {
    ok(CODES.includes(refusal.code), refusal.code);
    throws(() => match.play(input), { name: 'GridRulesError', ...refusal });
    return false;
  }
  const copy = match.clone();
  copy.play(input);
  const { player, ...move } = copy.lastMove;
  is(player, match.turn);
  const isPlayed = (legal) =>
    Object.keys(move).every((key) => text(legal[key]) === text(move[key]));
  ok(match.legalMoves().some(isPlayed), `${text(move)} is not listed.`);
  return true;
}

function checkMoves(match, spoilt) {
  const before = viewOf(match);
  const snapshot = match.snapshot();
  const unsubscribe = match.subscribe(explode);
  const legal = match.legalMoves();
  const listed = new Set(legal.map((move) => text(move)));
  is(listed.size, legal.length);
  is(legal.length > 0, match.status === 'playing');

  for (const move of legal) {
    is(match.whyNot({ ...move, player: match.turn }), null);
    is(
      match.whyNot({ ...move, player: (match.turn % match.variant.players) + 1 }).code,
      'wrong-turn',
    );
  }
  for (const move of nearMoves(match.board).flatMap((near) => formsOf(near, match.variant))) {
    is(accepts(match, move), listed.has(text(move)), text(move));
  }
  for (const [key, make] of spoilt) accepts(match, key ? { ...legal[0], [key]: make() } : make());

  unsubscribe();
  is(match.snapshot(), snapshot);
  is(viewOf(match), before);
}

function movesAgree(variant, choices, spoilt) {
  const match = new Match(variant);
  const early = choices[0] % 8;
  for (const [i, n] of choices.entries()) {
    if (i === early || i === choices.length >> 1) checkMoves(match, spoilt);
    match.play(pick(match.legalMoves(), n));
    checkFrozen(match.state);
    if (match.result()) break;
  }
  checkMoves(match, spoilt);
  is(viewOf(loadMatch(text(match), { variants: OWN })), viewOf(match));
}

function historyHolds(variant, steps) {
  let match = new Match(variant, { meta: { names: ['a', 'b'] } });
  let model = [{ view: viewOf(match) }];
  let now = 0;
  let told = 0;
  const listen = () => match.subscribe(() => told++);
  const seen = new Map();
  const leftBehind = [];
  listen();

  function add(isEnding) {
    model = [...model.slice(0, ++now), { view: viewOf(match), isEnding }];
  }
  function replaceWith(copy) {
    leftBehind.push([match, viewOf(match)]);
    match = copy;
    listen();
  }
  const act = {
    play(n) {
      if (match.result()) return;
      match.play(pick(match.legalMoves(), n));
      add(false);
    },
    end(n) {
      const ending = { winner: n % 3 || null, reason: 'agreed' };
      if (match.result()) return throws(() => match.end(ending), { code: 'game-over' });
      match.end(ending);
      same(match.result(), { ...ending, wins: [] });
      add(true);
    },
    undo() {
      is(match.undo(), now > 0);
      now = Math.max(0, now - 1);
    },
    redo() {
      is(match.redo(), now < model.length - 1);
      now = Math.min(model.length - 1, now + 1);
    },
    goTo(n) {
      const places = model.filter(({ isEnding }) => !isEnding).length;
      throws(() => match.goTo(places), { code: 'out-of-bounds' });
      now = n % places;
      match.goTo(now);
    },
    reset() {
      match.reset();
      [model, now] = [[model[0]], 0];
    },
    clone: () => replaceWith(match.clone()),
    load() {
      replaceWith(loadMatch(text(match), { variants: OWN }));
      model = model.slice(0, now + 1);
    },
  };

  for (const [action, n] of steps) {
    const [was, length] = [now, model.length];
    told = 0;
    act[action](n);
    const hasChanged = now !== was || (action === 'reset' && length > 1);
    is(told, hasChanged ? 1 : 0, `${action} told the listener ${told} times.`);
    is(viewOf(match), model[now].view);
    const { canUndo, canRedo } = match.snapshot();
    same([canUndo, canRedo], [now > 0, now < model.length - 1]);
    checkFrozen([match.state, match.snapshot()].at(n % 2));
    if (!seen.has(match.state)) seen.set(match.state, text(match.state));
  }
  for (const [state, json] of seen) is(text(state), json);
  for (const [old, view] of leftBehind) is(viewOf(old), view);
}

/** Each variant gets this share of the usual number of runs. */
export function testConformance(share) {
  const options = { numRuns: scaledRuns(share) };
  describe.each(Object.entries(VARIANTS))('%s', (_, variant) => {
    test('legalMoves, canPlay, whyNot and play agree, and a refusal changes nothing', () => {
      fc.assert(
        fc.property(picks, spoilers, (choices, spoilt) => movesAgree(variant, choices, spoilt)),
        options,
      );
    });
    test('its history restores everything, changes no state, and tells a listener once', () => {
      fc.assert(
        fc.property(actions, (steps) => historyHolds(variant, steps)),
        options,
      );
    });
  });
}
