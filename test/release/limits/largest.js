// Work that is at or near a limit. `node --max-old-space-size=256 largest.js NAME` does one job, and
// prints its result as JSON.
import { anyLine, Game, loadGame, mnk, parseBoard } from 'gridrules';
import { BingoGame, bingo75, dealCards, loadBingoGame } from 'gridrules/bingo';
import { gradeFunction, testCases } from 'gridrules/grade';
import { boardToSvg, cardsToHtml } from 'gridrules/render';

/** Pairs of rows are shifted by a cell, so that nobody gets a long line. */
function drawnGame(side) {
  const game = new Game(mnk({ rows: side, cols: side, k: 5 }));
  for (let i = 0; i < side * side; i++) {
    const row = Math.floor(i / side);
    game.play(row, (i + (row >> 1)) % side);
  }
  return game;
}

function calledGame(count, prizes) {
  const game = new BingoGame({ cards: dealCards(bingo75(), count, { seed: 1 }), prizes, seed: 1 });
  while (game.calls.length < 75) game.call();
  return game;
}

const fiftyGames = {
  format: 'gridrules/assignment',
  version: 1,
  games: Array(50).fill({ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }),
};

const JOBS = {
  'the largest board': () => parseBoard(String(drawnGame(2000).board)).rows,
  'a million moves, saved': () => loadGame(JSON.stringify(drawnGame(1000))).moves.length,
  'a million marks, drawn': () => boardToSvg(drawnGame(1000).board).endsWith('</svg>'),
  'half a million cards': () => calledGame(500_000, [anyLine()]).cardCount,
  'cards, saved': () => loadBingoGame(JSON.stringify(calledGame(100_000, [anyLine()]))).cardCount,
  'every prize': () => calledGame(100_000, Array(100).fill(anyLine())).calls.length,
  'cards, printed': () => cardsToHtml(dealCards(bingo75(), 5000)).split('<svg').length - 1,
  'fifty games, listed': () => new Set(testCases(fiftyGames).map(({ id }) => parseInt(id))).size,
  'fifty games, graded': () => gradeFunction(fiftyGames, () => 1).games.length,
};

console.log(JSON.stringify(JOBS[process.argv[2]]()));
