import { pente, Match, swap } from 'gridrules/match';
import { afterEach, expect, test, vi } from 'vitest';
import { computed, effect, reactive, readonly } from 'vue';

afterEach(() => vi.restoreAllMocks());

const READS = [
  (match) => match.board,
  (match) => match.state,
  (match) => match.moves,
  (match) => match.lastMove,
  (match) => match.snapshot(),
  (match) => match.legalMoves(),
  (match) => match.whyNot({ row: 0, col: 0 }),
  (match) => match.clone(),
  (match) => match,
];
const readAll = (match) => READS.map((read) => JSON.stringify(read(match)));
const newMatch = () => new Match(swap(pente({ size: 5 })));

test.each([
  ['reactive', (match) => match],
  ['readonly', readonly],
])('Vue sees every reading of a match change, through %s', (_, wrap) => {
  const warn = vi.spyOn(console, 'warn');
  const [match, plain] = [reactive(newMatch()), newMatch()];
  const shown = wrap(match);
  const views = READS.map((read) => computed(() => JSON.stringify(read(shown))));
  // An effect runs at once, in the middle of a change.
  let latest;
  effect(() => (latest = readAll(shown)));
  const listener = vi.fn();
  shown.subscribe(listener);

  const changes = [
    (each) => each.play(0, 0),
    (each) => each.play(0, 1),
    (each) => each.goTo(0),
    (each) => each.redo(),
    (each) => each.play(1, 1),
    (each) => each.end({ winner: 1, reason: 'timeout' }),
    (each) => each.undo(),
    (each) => each.reset(),
  ];
  for (const change of changes) {
    change(match);
    change(plain);
    expect(views.map((view) => view.value)).toEqual(readAll(plain));
    expect(latest).toEqual(readAll(plain));
  }
  expect(listener).toHaveBeenCalledTimes(changes.length);
  expect(warn).not.toHaveBeenCalled();
});
