// Writes docs/gallery.md and every picture in docs/images, with the library's own renderer.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import * as g from 'gridrules';
import { bingo75, BingoGame, dealCards, hallPattern, hallPatternNames } from 'gridrules/bingo';
import { boardToSvg, cardToSvg } from 'gridrules/render';
import { dropped, played } from '../../test/support/helpers.js';
import { matchPictures } from './match-pictures.js';

rmSync('docs/images', { recursive: true, force: true });
mkdirSync('docs/images');
const save = (name, svg) => writeFileSync(`docs/images/${name}.svg`, `${svg}\n`);

const drawGame = (game, options) =>
  boardToSvg(game.board, { wins: game.wins, lastMove: game.lastMove, ...options });
save('tic-tac-toe', drawGame(played(g.ticTacToe(), '1,1 0,1 0,0 2,2 2,0 1,0 0,2'), { size: 180 }));
save('connect-four', drawGame(dropped(g.connectFour(), '65543443033'), { size: 210, discs: true }));
save(
  'gomoku',
  drawGame(g.parseMoves('h8 h9 i9 g7 i8 i7 j8 g8 j10 g9 k11', g.gomoku()), {
    size: 340,
    stones: true,
    coordinates: true,
    highlight: [{ row: 3, col: 11 }],
  }),
);
save(
  'cube',
  drawGame(played(g.cube(), '0,0 0,5 1,5 1,2 2,10 3,3 3,15'), { size: 340, layers: true }),
);
for (const [name, svg] of Object.entries(matchPictures)) save(`match-${name}`, svg);
const hall = new BingoGame({
  cards: dealCards(bingo75(), 1, { seed: 'gallery' }),
  win: g.anyLine(),
  seed: 3,
});
while (hall.winners().length === 0) hall.call();
save('bingo', cardToSvg(hall.cards[0], { size: 180, calls: hall.calls, wins: hall.check(0).wins }));

/** A table row: one way to win on a card, made by marking patterns until the strategy is met. */
function row(file, code, strategy, start = 0.5) {
  const board = new g.Board(
    code.startsWith('80-ball')
      ? { rows: 4, cols: 4 }
      : { rows: 5, cols: 5, free: [{ row: 2, col: 2 }] },
  );
  const patterns = [...g.patternsOf(board, strategy)];
  for (let n = 0; g.findWins(board, strategy, 1).length === 0; n++) {
    for (const { row, col } of patterns[
      (Math.floor(start * patterns.length) + 7 * n) % patterns.length
    ])
      if (board.get(row, col) === g.EMPTY) board.set(row, col, 1);
  }
  save(
    file,
    boardToSvg(board, {
      size: 110,
      discs: true,
      wins: g.findWins(board, strategy, 1),
      title: strategy.name,
    }),
  );
  return `| ![${strategy.name}](images/${file}.svg) | \`${code}\` | ${strategy.description} | ${patterns.length} |`;
}

const CORE = [
  'inARow(4)',
  "inARow(4, { wrap: true, directions: ['row'] })",
  'anyRow()',
  'anyColumn()',
  'anyDiagonal()',
  'anyLine()',
  'corners()',
  'coverAll()',
  'postageStamp()',
  'postageStamp({ cornersOnly: true })',
  "shape('hook', 'XX/X./X.', { anywhere: true, rotate: true })",
  'hardWay(anyLine())',
  'anyOf(anyDiagonal(), corners())',
  'allOf(anyRow(), anyColumn())',
  'atLeast(2, anyRow())',
  'partOf(3, anyRow())',
];
const evaluate = (code) => new Function(...Object.keys(g), `return ${code}`)(...Object.values(g));
const head = (name) => `| One win | ${name} | Description | Patterns |\n| --- | --- | --- | --- |`;
writeFileSync(
  'docs/gallery.md',
  `# Gallery

Each picture shows one way to win on a 5×5 card with a free centre, or on a 4×4 card for the 80-ball
patterns. The last column counts the patterns on that card, which for \`partOf\` and
\`early-five\` are single cells. \`npm run docs\` writes this page.

## Strategies

${head('Code')}
${CORE.map((code, i) => row(`strategy-${i + 1}`, code, evaluate(code), code.includes('wrap') ? 0.35 : 0.5)).join('\n')}

## Hall patterns

Pass the name to \`hallPattern\`. Halls differ on some of these, so check the picture against yours.
On a 90-ball ticket, some have [another meaning, or are refused](bingo.md#what-each-prize-means-on-each-format).

${head('Name')}
${hallPatternNames.map((name) => row(name, name, hallPattern(name), 0.3)).join('\n')}
`,
);
