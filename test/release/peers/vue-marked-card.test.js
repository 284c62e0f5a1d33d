import { anyRow } from 'gridrules';
import { bingo30, dealCards, MarkedCard } from 'gridrules/bingo';
import { cardToSvg } from 'gridrules/render';
import { afterEach, expect, test, vi } from 'vitest';
import { computed, reactive, readonly } from 'vue';

afterEach(() => vi.restoreAllMocks());

const READS = [
  (marked) => marked.teamsAt({ row: 0, col: 2 }),
  (marked) => marked.wins(),
  (marked) => marked.toGo(),
  (marked) => marked.snapshot(),
  (marked) => cardToSvg(marked),
  (marked) => marked,
];

test.each([
  ['reactive', (marked) => marked],
  ['readonly', readonly],
])('Vue sees every reading of a marked card change, through %s', (_, wrap) => {
  const warn = vi.spyOn(console, 'warn');
  const [card] = dealCards(bingo30(), 1, { seed: 1 });
  const plain = new MarkedCard(card, { win: anyRow() });
  const marked = reactive(new MarkedCard(card, { win: anyRow() }));
  const view = wrap(marked);
  const readings = READS.map((read) => computed(() => JSON.stringify(read(view))));
  for (const col of [0, 1, 2]) {
    for (const each of [plain, marked]) each.mark({ row: 0, col });
    const expected = READS.map((read) => JSON.stringify(read(plain)));
    expect(readings.map(({ value }) => value)).toEqual(expected);
    expect(view.snapshot()).toBe(view.snapshot());
  }
  expect(warn).not.toHaveBeenCalled();
});
