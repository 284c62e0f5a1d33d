// The cost of marking renju's forbidden points, and the numbers of move sequences in each variant.
// The positions are read from GRIDRULES_CORPUS. Pass --slow for ultimate's 33 million sequences of 7.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { Board } from 'gridrules';
import { emptyCells, foulAt } from 'gridrules/match';
import { boardToSvg } from 'gridrules/render';
import { COUNTS } from '../match/variants/counts.js';
import { median, table } from './measure.js';

const corpus = process.env.GRIDRULES_CORPUS;
const maxSequences = process.argv.includes('--slow') ? Infinity : 5_000_000;
const ROUNDS = 9;

/** The milliseconds of CPU time that a function takes. */
function cpuTime(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const boardOf = (text) =>
  Board.from(text.match(/.{15}/g).map((row) => [...row].map((stone) => '.xo'.indexOf(stone))));

function forbiddenPoints() {
  const lines = readFileSync(`${corpus}/renju/forbidden.jsonl`, 'utf8').trim().split('\n');
  const positions = lines.map((line) => JSON.parse(line));
  const boards = positions.map(({ board }) => boardOf(board));
  const mark = () =>
    boards.flatMap((board) => emptyCells(board).filter((cell) => foulAt(board, cell)));
  const draw = () => boards.map((board) => boardToSvg(board));
  assert.equal(mark().length, positions.flatMap(({ forbidden }) => forbidden).length);

  // They take turns, so that a noisy spell hits both.
  const rounds = Array.from({ length: ROUNDS }, () => [cpuTime(mark), cpuTime(draw)]);
  const [marking, drawing] = [0, 1].map(
    (i) => (1000 * median(rounds.map((round) => round[i]))) / boards.length,
  );
  table(`Renju: CPU time for each of ${boards.length} positions from real games`, [
    ['foulAt on every empty cell, µs', 'boardToSvg, µs', 'Ratio', 'Target'],
    [marking, drawing, marking / drawing, 'at most 5'],
  ]);
}

/** Walks the whole tree of moves. Those of the last level are listed, but not played. */
function countSequences(variant, depth) {
  const counts = Array(depth).fill(0);
  function walk(state, played) {
    if (state.result) return;
    const moves = variant.legalMoves(state);
    counts[played] += moves.length;
    if (played + 1 < depth) for (const move of moves) walk(variant.play(state, move), played + 1);
  }
  walk(variant.start(), 0);
  return counts;
}

function sequences() {
  const rows = COUNTS.map(({ name, variant, counts }) => {
    const known = counts.filter((count) => count <= maxSequences);
    const taken = cpuTime(() =>
      assert.deepEqual(countSequences(variant, known.length), known, name),
    );
    return [name, known.length, known.at(-1).toLocaleString('en'), taken / 1000];
  });
  table('Sequences of moves: every count up to this length equals the known one', [
    ['Game', 'Moves', 'Sequences', 'CPU time, s'],
    ...rows,
  ]);
}

if (corpus) forbiddenPoints();
else console.log('\nRenju is skipped: GRIDRULES_CORPUS is not set.');
sequences();
