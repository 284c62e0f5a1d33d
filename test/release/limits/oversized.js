// One input past each limit. `node --max-old-space-size=256 oversized.js` prints how each ended, as JSON.
import * as g from 'gridrules';
import * as b from 'gridrules/bingo';
import { testCases } from 'gridrules/grade';
import * as m from 'gridrules/match';
import { boardToSvg, boardToText } from 'gridrules/render';
import { analyze, threats } from 'gridrules/solver';
import { cardsToHtml } from 'gridrules/render';

const card = { rows: 5, cols: 5 };
const cell = { row: 0, col: 0 };
const own = (patterns) => () =>
  new g.Game({ ...card, win: g.defineStrategy({ name: 'own', patterns }) });
const saved = (win) =>
  `{"format":"gridrules/game","version":1,"moves":[],"rules":{"rows":3,"cols":3,"win":${win}}}`;
const nested = `${'{"type":"hardWay","of":'.repeat(1e5)}{"type":"anyRow"}${'}'.repeat(1e5)}`;
const assignment = (games) => ({ format: 'gridrules/assignment', version: 1, games });
const line = (side) => ({ rows: side, cols: side, win: { type: 'inARow', k: 3 } });
const repeat = (count, step, value) => Array(count).fill().reduce(step, value);
const [one] = b.dealCards(b.bingo75(), 1);
const savedMatch = (more) => ({ ...new m.Match(g.ticTacToe()).toJSON(), ...more });

const hugeGame = (k) => new g.Game(g.mnk({ rows: 2000, cols: 2000, k }));
/** Stripes of black stones, in which each three depends on several more. */
const stripes = Array(100).fill(Array.from({ length: 100 }, (_, col) => Number(col % 7 > 4)));

function* endless(item) {
  for (;;) yield item;
}

const INPUTS = {
  dialogues: () =>
    testCases({ ...assignment([line(3)]), program: { move: 'click', dialogues: Array(1e6) } }),
  'a long move': () =>
    testCases({ ...assignment([line(3)]), program: { move: '{row}'.repeat(1e6) } }),
  cells: () => new g.Board({ rows: 1e6, cols: 1e6 }),
  'cells of a plain grid': () => g.Board.from(Array(3000).fill(Array(3000).fill(0))),
  'endless patterns': own(() => endless([cell])),
  'endless long patterns': own(() => endless(Array(25).fill(cell))),
  'an endless pattern': own(() => [endless(cell)]),
  'built-in patterns': () => new g.Game({ rows: 2000, cols: 2000, win: g.postageStamp() }),
  wins: () => g.findWins(Array(2000).fill(Array(2000).fill(1)), g.inARow(1000)),
  'many short wins': () => g.findWins(Array(2000).fill(Array(2000).fill(1)), g.inARow(2)),
  nesting: () => repeat(33, g.hardWay, g.anyRow()),
  parts: () => repeat(30, (win) => g.anyOf(win, win), g.anyRow()),
  'a saved game nested 100,000 deep': () => g.loadGame(saved(nested)),
  'the same, parsed': () => g.loadGame(JSON.parse(saved(nested))),
  'nothing but brackets': () => g.loadGame('['.repeat(1e7) + ']'.repeat(1e7)),
  'stored text': () => g.loadGame(' '.repeat(200_000_001)),
  'board text': () => g.parseBoard('.'.repeat(20_000_001)),
  'cells in board text': () => g.parseBoard('.'.repeat(5e6)),
  'cells in printed text': () => g.parseBoard(`${'x|'.repeat(2500)}o\n`.repeat(2500)),
  'printed lines': () => g.parseBoard('x o\n'.repeat(1e6)),
  'shape text': () => g.shape('big', 'X'.repeat(100_001)),
  'the search of judge': () =>
    g.judge(
      [
        [1, 2],
        [2, 1],
        [1, 2],
        [1, 2],
        [1, 1],
        [2, 2],
      ].map((pair) => Array(20).fill(pair).flat()),
      { rows: 6, cols: 40, gravity: true, win: g.anyColumn() },
    ),
  'the search of marksToWin': () =>
    g.marksToWin(new g.Board({ rows: 15, cols: 15 }), g.atLeast(9, g.inARow(5)), 1),
  'the search of odds': () => b.odds(b.bingo75({ heading: 'ABCDEFGHIJKL' }), g.inARow(5)),
  'cells in a match': () => new m.Match(g.mnk({ rows: 2000, cols: 2000, k: 5 })),
  'cells in a variant': () => m.pente({ size: 101 }),
  'boards in notakto': () => m.notakto({ boards: 1e9 }),
  'cells in a saved match': () =>
    m.loadMatch(savedMatch({ variant: { name: 'renju', options: { size: 1e6 } } })),
  'moves in a saved match': () => m.loadMatch(savedMatch({ moves: Array(20_001).fill(cell) })),
  'openings nested 100,000 deep': () => {
    const variant = repeat(1e5, (of) => ({ name: 'pro', options: { of } }), { name: 'caro' });
    return m.loadMatch(savedMatch({ variant }));
  },
  meta: () => new m.Match(g.ticTacToe(), { meta: 'x'.repeat(50e6) }),
  'the reason for an ending': () =>
    new m.Match(g.ticTacToe()).end({ winner: 1, reason: 'x'.repeat(1001) }),
  'a side in PopOut': () => m.popOut({ rows: 1e9 }),
  "cells in a user's variant": () => {
    const start = () => ({ board: hugeGame(5).board, turn: 1, result: null });
    return new m.Match(m.defineVariant({ name: 'own', start, play: start }));
  },
  'cells in a saved game that is opened as a match': () => m.loadMatch(hugeGame(5).toJSON()),
  'the text of a saved match': () => m.loadMatch(new Uint8Array(200_000_001)),
  'the search of foulAt': () => m.foulAt(stripes, { row: 50, col: 53 }),
  'record text': () => m.parseRecords(' '.repeat(20_000_001)),
  'record bytes': () => m.parseRecords(new Uint8Array(20_000_001)),
  'games in a record': () => m.parseRecords('(;)'.repeat(6e6)),
  'cells in a record': () => m.parseRecords('(;SZ[999999])'),
  'stones in a record': () => m.parseRecords('(;SZ[52]AB[aa:ZZ])'.repeat(1e6)),
  'stones in one game of a record': () => m.parseRecords(`Piskvorky 9x9\n${'1,1\n'.repeat(4e6)}`),
  'values in a record': () => m.parseRecords(`(;C${'[]'.repeat(9e6)})`),
  'a name in a record': () => m.parseRecords(`(;PB[${'\\a\t'.repeat(6e6)}])`),
  'the text of moves': () => g.parseMoves('1'.repeat(200_000_001), g.connectFour()),
  'cells in a cube': () => g.cube({ size: 1e6 }),
  'patterns for a symmetric key': () => {
    const win = g.inARow(5, { directions: ['row'] });
    return g.positionKey(new g.Game({ rows: 2000, cols: 2000, win }), { symmetric: true });
  },
  threats: () => threats(hugeGame(1), 1),
  'moves to analyze': () => analyze(hugeGame(5)),
  'a symbol in text': () => boardToText(stripes, { symbols: ['x'.repeat(1e6)] }),
  'a symbol in a picture': () => boardToSvg(stripes, { symbols: ['x'.repeat(1e6)] }),
  'all the symbols in a picture': () =>
    boardToSvg(Array(400).fill(Array(400).fill(1)), { symbols: ['x'.repeat(100)] }),
  'patterns inside partOf': () =>
    new g.Game({ rows: 2000, cols: 2000, win: g.partOf(2, g.inARow(5)) }),
  'entries of atMost': () =>
    b.dealCards(b.wordBingo([...'abcd'], { rows: 1 }), 1, { atMost: Array(1e6).fill({}) }),
  cards: () => b.dealCards(b.bingo75(), 1_000_001),
  'cards in a game': () => new b.BingoGame({ cards: Array(1_000_001).fill(one), win: g.anyRow() }),
  'cards that join': () =>
    new b.BingoGame({ cards: [one], win: g.anyRow() }).addCards(Array(1_000_000).fill(one)),
  'cells on all the cards': () => b.dealCards(b.bingo75({ heading: 'ABCDEFGH' }), 1e6),
  'cells on a card': () => b.bingo75({ rows: 1e9 }),
  teams: () => new b.MarkedCard(one, { win: g.anyRow(), teams: 1e9 }),
  'cards to print': () => cardsToHtml(Array(5001).fill(one)),
  'text to print': () =>
    cardsToHtml(Array(5000).fill(b.dealCards(b.wordBingo(['x'.repeat(1e5)], { rows: 1 }), 1)[0])),
  'a title to print': () => cardsToHtml([one], { title: 'x'.repeat(1e6) }),
  balls: () => b.bingo75({ ballsPerColumn: 1e9 }),
  prizes: () => new b.BingoGame({ cards: [one], prizes: Array(101).fill(g.anyRow()) }),
  'card text': () => b.parseCard('1 '.repeat(1e5)),
  'words in card text': () => b.parseCard('1 '.repeat(2049)),
  'a heading': () => b.bingo75({ heading: 'B'.repeat(1e7) }),
  'simulated games': () => b.simulate({ cards: [one], win: g.anyRow(), games: 1e12 }),
  'assignment text': () => testCases(' '.repeat(1_000_001)),
  'games in an assignment': () => testCases(assignment(Array(51).fill(line(3)))),
  tasks: () => testCases({ ...assignment([line(3)]), tasks: Array(1e6) }),
  'cases in the tasks': () => testCases({ ...assignment([line(3)]), tasks: Array(50).fill({}) }),
  'tasks times games': () =>
    testCases({ ...assignment(Array(50).fill(line(3))), tasks: Array(50).fill({}) }),
  'moves of look-ahead': () =>
    testCases({ ...assignment([line(3)]), returns: 'bestMove', depth: 1e9 }),
  'calls for a card': () =>
    testCases({
      ...assignment([]),
      returns: 'card',
      card: { type: 'bingo75', ballsPerColumn: 1e5 },
    }),
  'cells in a list of cases': () =>
    testCases({ ...assignment([line(100)]), tasks: Array(50).fill({}) }),
  'cells in a graded game': () => testCases(assignment([line(201)])),
};

const endings = Object.entries(INPUTS).map(([name, run]) => {
  const start = performance.now();
  let code = 'accepted';
  try {
    run();
  } catch (error) {
    code = error.code ?? error.message;
  }
  return { name, code, ms: performance.now() - start };
});
console.log(JSON.stringify(endings));
