// The rules of each variant that random play seldom reaches.
import { connectFour, gomoku, mnk, parseBoard, ticTacToe } from 'gridrules';
import * as m from 'gridrules/match';
import { describe, expect, test } from 'vitest';
import { cells, dice, picture } from '../../support/helpers.js';
import { endOf, played, playOn, setUp } from '../play.js';

/** The state after a move, from a position that would take long to reach. */
function after(variant, board, more, move) {
  return variant.play({ ...variant.start(), board: parseBoard(board), ...more }, move);
}

describe('ultimate', () => {
  // O wins the top left board with its middle row, and the last move points back at it.
  const WON = '0,0 1,1 3,3 1,0 3,0 1,2 3,6';

  test('the cell that is played picks the next small board', () => {
    const match = played(m.ultimate(), '0,5');
    expect(match.state.open).toEqual(cells('0,2'));
    expect(() => match.play(4, 4)).toRefuse('forbidden', 'top right');
  });

  test('a won board is closed, and a move that points at it frees the next', () => {
    const match = played(m.ultimate(), WON);
    expect(picture(match.state.outer)).toBe('O../.../...');
    expect(match.state.open).toHaveLength(8);
    expect(() => match.play(2, 2)).toRefuse('forbidden', 'closed');
  });

  test('a drawn board counts for nobody, and mostBoards changes only the result of a draw', () => {
    const roll = dice(1);
    const seen = new Set();
    for (let game = 0; game < 60; game++) {
      const [usual, most] = [false, true].map(
        (mostBoards) => new m.Match(m.ultimate({ mostBoards })),
      );
      while (!usual.result()) {
        const legal = usual.legalMoves();
        usual.play(legal[roll(legal.length)]);
        most.play(usual.lastMove);
      }
      const outer = picture(usual.state.outer);
      const lines = [
        /XXX|X...X...X|X....X....X|^..X..X..X/,
        /OOO|O...O...O|O....O....O|^..O..O..O/,
      ];
      const liner = lines.findIndex((line) => line.test(outer)) + 1;
      const lead = outer.split('X').length - outer.split('O').length;
      const byCount = lead === 0 ? 'null draw' : `${lead > 0 ? 1 : 2} most-boards`;
      expect(endOf(usual)).toBe(liner ? `${liner} pattern` : 'null draw');
      expect(endOf(most)).toBe(liner ? `${liner} pattern` : byCount);
      seen.add(endOf(most));
    }
    expect(seen.size).toBe(5);
  });
});

describe('connect6', () => {
  test('one stone, then two a turn, and six wins on the first stone of a turn', () => {
    const match = played(m.connect6(), '0,0 9,0 9,2 0,1 0,2 9,4 9,6 0,3 0,4 9,8 9,10');
    expect(match.moves.map(({ player }) => player).join('')).toBe('12211221122');
    expect([match.status, match.state.stonesLeft]).toEqual(['playing', 2]);
    expect(endOf(playOn(match, '0,5'))).toBe('1 pattern');
  });

  test('seven wins too', () => {
    const moves = '0,0 9,0 9,2 0,1 0,2 9,4 9,6 0,4 0,5 9,8 9,10 0,6 0,3';
    expect(endOf(played(m.connect6(), moves))).toBe('1 pattern');
  });
});

test.each([
  ['XX.XX', {}, '1 pattern'],
  ['XX.XXO', {}, '1 pattern'],
  ['OXX.XX.O', {}, '1 pattern'],
  ['OXX.XXO', {}, null],
  ['OXX.XXO', { overlines: true }, null],
  ['XX.XXX', {}, null],
  ['OXX.XXXO', { overlines: true }, '1 pattern'],
])('caro: filling the gap of %s with %j gives %s', (line, options, end) => {
  const variant = m.caro({ size: 9, ...options });
  const gap = line.indexOf('.');
  const diagonal = [...line].map((mark, i) => '.'.repeat(i) + mark);
  expect(endOf(playOn(setUp(variant, 9, [line]), `0,${gap}`))).toBe(end);
  expect(endOf(playOn(setUp(variant, 9, diagonal), `${gap},${gap}`))).toBe(end);
});

describe('pente', () => {
  test('flanking two stones captures them, and undo gives them back', () => {
    const match = played(m.pente(), '0,0 0,1 9,9 0,2 0,3');
    expect(picture(match.board)).toMatch(/^X\.\.X/);
    expect(match.state.captures).toEqual({ 1: 1, 2: 0 });
    match.undo();
    expect(picture(match.board)).toMatch(/^XOO\./);
    expect(match.state.captures).toEqual({ 1: 0, 2: 0 });
  });

  test.each([
    ['one stone', '0,0 0,1 0,2', /^XOX/],
    ['three stones', '0,0 0,1 9,9 0,2 9,11 0,3 0,4', /^XOOOX/],
    ['a pair at the edge', '9,9 0,0 9,11 0,1 0,2', /^OOX/],
    ['a pair that moved between the flanks', '0,0 0,1 0,3 0,2', /^XOOX/],
  ])('%s is safe', (_, moves, row) => {
    expect(picture(played(m.pente(), moves).board)).toMatch(row);
  });

  const afterCorner = (board, pairs) =>
    after(m.pente({ size: 5 }), board, { captures: { 1: pairs, 2: 0 } }, { row: 0, col: 0 });

  test('one stone can capture several pairs, and pass five', () => {
    const state = afterCorner('.OOX./OO.../O.O../X..X./.....', 3);
    expect(picture(state.board)).toBe('X..X./...../...../X..X./.....');
    expect([state.captures[1], state.result.reason]).toEqual([6, 'captures']);
  });

  test('a stone in the last empty cell wins with a fifth pair, plays on with a fourth, and else draws', () => {
    const rest = 'XXOOX/OOXXO/XXOOX/OOXXO';
    expect(afterCorner(`.OOXO/${rest}`, 4).result).toEqual({
      winner: 1,
      reason: 'captures',
      wins: [],
    });
    expect(afterCorner(`.OOXO/${rest}`, 3).result).toBeNull();
    expect(afterCorner(`.OXXO/${rest}`, 4).result.reason).toBe('draw');
  });

  test('six in a row wins', () => {
    const moves = '0,0 9,0 0,1 9,2 0,2 9,4 0,4 9,6 0,5 9,8 0,3';
    expect(endOf(played(m.pente(), moves))).toBe('1 pattern');
  });
});

describe('popOut', () => {
  const afterPop = (board) => after(m.popOut({ rows: 4, cols: 4 }), board, {}, { pop: 0 });

  test('a player may pop only their own disc, and the column falls', () => {
    const match = played(m.popOut({ rows: 4, cols: 4 }), 'd0 d0 d1 d2');
    for (const pop of [2, 3]) expect(() => match.play({ pop })).toRefuse('forbidden', 'their own');
    expect(picture(playOn(match, 'p0').board)).toBe('..../..../..../OXO.');
  });

  test("a pop that makes only the opponent's four loses, and one that makes both wins", () => {
    expect(afterPop('..../..../O.../XOOO').result.winner).toBe(2);
    expect(afterPop('..../X.../OXXX/XOOO').result).toMatchObject({
      winner: 1,
      wins: [{ player: 1 }],
    });
  });

  test('the third occurrence of a position draws, not counting what was taken back', () => {
    const match = played(m.popOut(), 'd0 d1 p0 p1 d0 d1 p0');
    match.goTo(3);
    expect(endOf(playOn(match, 'p1 d0 d1 p0'))).toBeNull();
    expect(endOf(playOn(match, 'p1'))).toBe('null repetition');
  });

  test('a full board plays on, with pops', () => {
    const variant = m.popOut({ rows: 4, cols: 4 });
    const state = after(variant, '.XOO/OOXX/XXOO/OOXX', {}, { row: 0, col: 0 });
    expect(state.result).toBeNull();
    expect(variant.legalMoves(state)).toEqual([{ pop: 0 }, { pop: 1 }]);
  });
});

describe('vanishing', () => {
  const SIX = '0,0 1,0 0,1 1,1 2,2 2,1';

  test('the oldest mark goes before lines are tested, and cannot be played on', () => {
    const match = played(m.vanishing(), SIX);
    expect(match.state.vanishesNext).toEqual({ row: 0, col: 0 });
    expect(() => match.play(0, 0)).toRefuse('occupied');
    playOn(match, '0,2');
    expect([picture(match.board), match.status]).toEqual(['.XX/OO./.OX', 'playing']);
  });

  test('with keep 4 that line stands, and a ninth mark does not draw', () => {
    expect(endOf(played(m.vanishing({ keep: 4 }), `${SIX} 0,2`))).toBe('1 pattern');
    expect(endOf(played(m.vanishing({ keep: 4 }), `${SIX} 1,2 0,2 2,0`))).toBeNull();
  });
});

test('wild: whoever completes a line of either mark wins, or under misere loses', () => {
  const moves = '0,0,2 0,1,2 0,2,2';
  expect(played(m.wild(), moves).result()).toMatchObject({ winner: 1, wins: [{ player: 2 }] });
  expect(endOf(played(m.wild({ ...ticTacToe(), misere: true }), moves))).toBe('2 pattern');
  expect(() => played(m.wild(), '0,0')).toRefuse('invalid-move', '{ row, col, mark }');
  expect(() => m.wild({ ...ticTacToe(), players: 3 })).toRefuse('invalid-rules', 'players');
});

describe('orderAndChaos', () => {
  test('five wins for player 1, even if player 2 makes it', () => {
    expect(endOf(playOn(setUp(m.orderAndChaos(), 6, ['OOOO'], 2), '0,4,2'))).toBe('1 pattern');
  });

  test('six counts only if exact is off', () => {
    const six = (exact) => endOf(playOn(setUp(m.orderAndChaos({ exact }), 6, ['XX.XXX']), '0,2,1'));
    expect([six(undefined), six(false)]).toEqual([null, '1 pattern']);
  });

  test('a full board wins for player 2, unless its last mark makes five', () => {
    const rows = ['.XXXXO', 'OOXXOO', 'XXOOXX', 'OOXXOO', 'XXOOXX', 'OOXXOO'];
    const fill = (mark) => endOf(playOn(setUp(m.orderAndChaos(), 6, rows), `0,0,${mark}`));
    expect([fill(2), fill(1)]).toEqual(['2 full-board', '1 pattern']);
  });
});

test('notakto: a line closes its own board, and closing the last one loses', () => {
  const match = played(m.notakto({ boards: 2 }), '0,1 0,2 0,3');
  expect(match.state.open).toHaveLength(2);
  playOn(match, '0,0');
  expect(() => match.play(2, 2)).toRefuse('forbidden', 'closed');
  expect(endOf(playOn(match, '0,4 0,5'))).toBe('1 pattern');
  expect([match.lastMove.player, match.markOf(2)]).toEqual([2, 1]);
});

describe('swap and swap2', () => {
  const THREE = '0,0 1,0 0,1';
  const FIVE = `${THREE} two-more 1,1 4,4`;
  const seats = (match) => match.moves.map(({ player }) => player).join('');

  test.each([
    ['swap', `${THREE} white`, '1112', [1, 2]],
    ['swap', `${THREE} black`, '1112', [2, 1]],
    ['swap2', `${THREE} black`, '1112', [2, 1]],
    ['swap2', `${FIVE} black`, '1112221', [1, 2]],
    ['swap2', `${FIVE} white`, '1112221', [2, 1]],
  ])('%s, after %s: white moves, and the winner is a seat', (name, moves, movers, marks) => {
    const match = played(m[name](mnk({ rows: 5, cols: 5, k: 3 })), moves);
    expect(seats(match)).toBe(movers);
    expect([match.markOf(1), match.markOf(2)]).toEqual(marks);
    expect(match.markOf(match.turn)).toBe(2);
    playOn(match, '3,0 0,2');
    expect(match.result()).toMatchObject({ winner: marks.indexOf(1) + 1, wins: [{ player: 1 }] });
  });

  test('the stones alternate in colour, and nobody has one until it is chosen', () => {
    const match = played(m.swap2(mnk({ rows: 5, cols: 5, k: 3 })), FIVE);
    expect(picture(match.board)).toBe('XX.../OO.../...../...../....X');
    expect([match.markOf(1), match.markOf(2)]).toEqual([null, null]);
  });

  test('a choice is made when it is due, and only then', () => {
    const refuses = (opening, moves) => expect(() => played(opening(gomoku()), moves));
    refuses(m.swap, 'black').toRefuse('forbidden', 'no choice');
    refuses(m.swap, `${THREE} 5,5`).toRefuse('forbidden', '"black" or "white"');
    refuses(m.swap, `${THREE} two-more`).toRefuse('forbidden');
    refuses(m.swap2, `${FIVE} two-more`).toRefuse('forbidden');
    refuses(m.swap2, `${THREE} red`).toRefuse('invalid-move', '"red"');
  });

  test('if the opening stones win, the choice decides who has won', () => {
    const match = played(m.swap2(ticTacToe({ k: 2 })), THREE);
    expect(match.legalMoves()).toEqual([{ choose: 'black' }, { choose: 'white' }]);
    expect(endOf(playOn(match, 'black'))).toBe('2 pattern');
  });

  test('captures belong to colours, not to seats', () => {
    const match = played(m.swap(m.pente()), '0,0 0,1 9,9 black 0,2 0,3');
    expect([match.lastMove.player, match.state.captures]).toEqual([2, { 1: 1, 2: 0 }]);
  });
});

describe('pro', () => {
  test.each([3, 4])('the first stone is central, and the third is %i away', (distance) => {
    const match = new m.Match(m.pro(gomoku(), { distance }));
    expect(match.legalMoves()).toEqual(cells('7,7'));
    playOn(match, '7,7 7,8');
    expect(match.legalMoves()).toHaveLength(15 ** 2 - (2 * distance - 1) ** 2);
    expect(() => match.play(6 + distance, 6 + distance)).toRefuse('forbidden', `${distance} rows`);
    expect(playOn(match, `7,${7 + distance} 6,6 6,7`).moves).toHaveLength(5);
  });

  test('it is a draw if the third stone has nowhere to go', () => {
    const cramped = m.pro(mnk({ rows: 1, cols: 4, k: 2 }), { distance: 2 });
    expect(endOf(played(cramped, '0,2 0,0'))).toBe('null draw');
  });

  test('the centre must be playable', () => {
    expect(() => m.pro(connectFour())).toRefuse('invalid-rules', 'centre');
  });
});

test.each(['swap', 'swap2', 'pro'])('%s wraps only games of one stone a turn', (name) => {
  const others = [{ ...gomoku(), players: 3 }, { ...gomoku(), first: 2 }, m.swap(gomoku())];
  for (const game of [m.connect6(), m.wild(), m.popOut(), m.notakto(), ...others]) {
    expect(() => m[name](game)).toRefuse('invalid-rules', 'one stone a turn');
  }
});
