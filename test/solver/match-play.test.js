import { connectFour, gomoku } from 'gridrules';
import * as variants from 'gridrules/match';
import { bestMove } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';

const { Match, caro, connect6, notakto, orderAndChaos, pente, popOut, pro, renju } = variants;
const { swap, swap2, ultimate, vanishing, wild } = variants;

describe('bestMove makes only legal moves, and changes nothing', () => {
  const MAX_MOVES = 40;
  test.each(
    Object.entries({
      ultimate: ultimate(),
      connect6: connect6({ size: 8 }),
      renju: renju({ size: 7 }),
      caro: caro({ size: 7 }),
      pente: pente({ size: 7 }),
      popOut: popOut(),
      vanishing: vanishing(),
      wild: wild(),
      orderAndChaos: orderAndChaos(),
      notakto: notakto(),
      swap: swap(gomoku({ size: 7 })),
      swap2: swap2(renju({ size: 7 })),
      pro: pro(pente({ size: 7 })),
      'plain rules': connectFour(),
    }),
  )('%s', (_, variant) => {
    const match = new Match(variant);
    while (match.turn && match.moves.length < MAX_MOVES) {
      const before = match.snapshot();
      const level = [4, 3, 2, 1, 4][match.moves.length % 5];
      const move = bestMove(match, { level, maxNodes: match.moves.length % 3 ? 150 : 0, seed: 1 });
      expect(match.snapshot()).toBe(before);
      expect(match.legalMoves()).toContainEqual(move);
      match.play(move);
    }
  });
});
