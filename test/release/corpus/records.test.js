// Real SGF and Piskvork files. index.jsonl says what is odd in each.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gomoku } from 'gridrules';
import { connect6, Match, parseRecords, pente, renju, toSgf } from 'gridrules/match';
import { expect } from 'vitest';
import { corpusTest, linesOf } from './corpus.js';

/** The one file that is neither UTF-8 nor what it declares. */
const ENCODINGS = { 'lfz-gbk-declared-utf8.sgf': 'gbk' };
const gamesIn = (file) =>
  parseRecords(readFileSync(join(process.env.GRIDRULES_CORPUS, 'records', file)), {
    encoding: ENCODINGS[file],
  });
const index = () => linesOf('records/index.jsonl').map((line) => JSON.parse(line));

/** For each game of the SGF files: its side, its stones and its stated winner, counted from the text. */
const SGF_GAMES = {
  'alphazero-actor0_20230524_164928.sgf': [[13, 30, 2]],
  'alphazero-actor0_20230524_175924.sgf': [[13, 13, 1]],
  'alphazero-actor107_20230525_010122.sgf': [[13, 17, 1]],
  'lfz-gm1-gb2312-variations.sgf': [
    [15, 16, null],
    [15, 11, null],
  ],
  'lfz-gm5-no-size.sgf': [[15, 10, null]],
  'lfz-gm5-utf8-no-ca.sgf': [[15, 10, null]],
  'lfz-gbk-declared-utf8.sgf': [[15, 3, null]],
  'lfz-gowrite-labels.sgf': [[15, 2, null]],
  'pentedb-sample.sgf': [
    [19, 22, 1],
    [19, 4, null],
  ],
  'littlegolem-935216.sgf': [[19, 15, null]],
  'littlegolem-1090884.sgf': [[19, 17, null]],
};

function variantFor({ file, rule }, size) {
  if (rule === 'renju' || file.startsWith('lfz')) return renju({ size });
  if (file.startsWith('littlegolem')) return connect6({ size });
  if (file.startsWith('pentedb')) return pente({ size });
  return gomoku({ size, exact: rule === 'standard' });
}

corpusTest('all 29 files have the sizes, moves and stated results that they should', () => {
  expect(index()).toHaveLength(29);
  for (const { file, size, moves } of index()) {
    const found = gamesIn(file).map((game) => [game.rows, game.moves.length, game.winner]);
    expect(found, file).toEqual(SGF_GAMES[file] ?? [[size, moves, null]]);
  }
});

corpusTest('each game replays as the index says, and can be written again', () => {
  for (const entry of index()) {
    const { file, shows, winner } = entry;
    for (const game of gamesIn(file)) {
      const match = new Match(variantFor(entry, game.rows));
      let refusal = null;
      for (const move of game.moves) {
        refusal ??= match.whyNot(move);
        if (!refusal) match.play(move);
      }
      const faults = {
        occupied: /occupied/,
        'out-of-bounds': /off.board|off the board/,
        'game-over': /follows the winning/,
      };
      expect(refusal?.code, file).toBe(
        Object.keys(faults).find((code) => faults[code].test(shows)),
      );
      const endsInLine = /^five|^overline|ends in|by replay|follows the winning/.test(shows);
      if (endsInLine) expect(match.winner, file).toBe(winner ?? game.winner);
      expect(parseRecords(toSgf(match))[0].moves).toEqual(game.moves.slice(0, match.moves.length));
    }
  }
});
