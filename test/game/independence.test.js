import { Game, inARow, postageStamp } from 'gridrules';
import { expect, test } from 'vitest';
import { openingMarks } from '../../src/board/layout.js';

// An early draw is found by a search that resumes where it last stopped. That must not change the order of other searches.
test.each([inARow(2), inARow(2, { wrap: true }), postageStamp()])(
  'playing one game of $name leaves no trace in the matcher that games share',
  (win) => {
    const rules = { rows: 4, cols: 4, win, earlyDraw: true, players: 4 };
    const game = new Game(rules);
    const { matcher, layout } = game.compiled;
    const openPatterns = () => [...matcher.find(openingMarks(layout), 1, Infinity)];
    const before = openPatterns();
    for (const col of [0, 1, 2, 3]) game.play(0, col);
    expect(new Game(rules).compiled).toBe(game.compiled);
    expect(openPatterns()).toEqual(before);
  },
);
