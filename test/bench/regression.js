// Play in today's build against play in 1.0.0. The engine optimises a little differently in each
// process, so each ratio is the median of several processes.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { BOARDS } from './games.js';
import { median, race, table } from './measure.js';
import { releaseBuild } from './release.js';

const PROCESSES = 9;

async function measure() {
  // Each build gets its own copy of the replay loop, so that the engine optimises it for that build.
  const builds = {};
  const urls = { today: 'gridrules', release: pathToFileURL(`${releaseBuild()}/index.js`).href };
  for (const [name, url] of Object.entries(urls)) {
    builds[name] = { library: await import(url), ...(await import(`./games.js?${name}`)) };
  }
  return Object.values(BOARDS).map((board) => {
    const wins = new Set();
    const runs = Object.entries(builds).map(([name, { library, randomGames, replay }]) => {
      const games = randomGames(library, board, 200_000);
      return [name, () => wins.add(replay(library, board, games))];
    });
    const { today, release } = race(Object.fromEntries(runs), 21);
    assert.equal(wins.size, 1);
    return today / release;
  });
}

if (process.argv.includes('--once')) {
  console.log(JSON.stringify(await measure()));
} else {
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), '--once'])),
  );
  table('Time to replay the same games', [
    ['', ...Object.keys(BOARDS)],
    ['This build ÷ 1.0.0', ...runs[0].map((_, board) => median(runs.map((run) => run[board])))],
  ]);
}
