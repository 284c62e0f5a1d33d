// Today's bestMove against that of 1.0.0, on 15×15 gomoku. The openings are the first six moves of
// Gomocup 2021 games, read from GRIDRULES_CORPUS, and each is played twice with the colours swapped.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { table } from './measure.js';
import { releaseBuild } from './release.js';

const SIZE = 15;
const OPENINGS = 50;
const OPENING_MOVES = 6;
// Budgets in nodes make the games the same on every run, however busy the machine. These two are
// chosen so that today's build takes no more CPU time than the release, which the table shows.
const NODES = { today: 14_000, release: 1_500 };

function readOpenings(corpus) {
  const lines = readFileSync(`${corpus}/gomoku/gomocup-2021.jsonl`, 'utf8').trim().split('\n');
  const openings = lines
    .map((line) => JSON.parse(line))
    .filter(({ size }) => size === SIZE)
    .map(({ moves }) => moves.slice(0, OPENING_MOVES));
  const distinct = [...new Map(openings.map((moves) => [moves.join(), moves])).values()];
  return Array.from(
    { length: OPENINGS },
    (_, i) => distinct[Math.floor((i * distinct.length) / OPENINGS)],
  );
}

async function loadSide(name, maxNodes, core, solver) {
  const library = { ...(await import(core)), ...(await import(solver)) };
  return { name, maxNodes, library, wins: 0, moves: 0, cpuMs: 0 };
}

/** Plays one game. Each side keeps its own copy of it, made with its own build. */
function playGame(sides, opening, seed) {
  const games = sides.map(({ library }) => new library.Game(library.gomoku({ size: SIZE })));
  const play = (cell) => games.forEach((game) => game.play(cell));
  for (const [row, col] of opening) play({ row, col });
  while (games[0].status === 'playing') {
    const seat = games[0].turn - 1;
    const side = sides[seat];
    const start = process.cpuUsage();
    const move = side.library.bestMove(games[seat], { maxNodes: side.maxNodes, seed });
    const { user, system } = process.cpuUsage(start);
    side.cpuMs += (user + system) / 1000;
    side.moves++;
    play(move);
  }
  if (games[0].winner) sides[games[0].winner - 1].wins++;
}

const corpus = process.env.GRIDRULES_CORPUS;
if (corpus) {
  const folder = pathToFileURL(releaseBuild()).href;
  const sides = [
    await loadSide('This build', NODES.today, 'gridrules', 'gridrules/solver'),
    await loadSide('1.0.0', NODES.release, `${folder}/index.js`, `${folder}/solver.js`),
  ];
  for (const [seed, opening] of readOpenings(corpus).entries()) {
    playGame(sides, opening, seed);
    playGame(sides.toReversed(), opening, seed);
  }
  const games = 2 * OPENINGS;
  const draws = games - sides[0].wins - sides[1].wins;
  table(`bestMove against 1.0.0, over ${games} games of gomoku`, [
    ['Build', 'Nodes a move', 'Wins', 'Draws', 'Score, %', 'CPU, s', 'CPU a move, ms'],
    ...sides.map(({ name, maxNodes, wins, moves, cpuMs }) => [
      name,
      maxNodes,
      wins,
      draws,
      (100 * (wins + draws / 2)) / games,
      cpuMs / 1000,
      cpuMs / moves,
    ]),
  ]);
} else console.log('\nSkipped the match against 1.0.0: GRIDRULES_CORPUS is not set.');
