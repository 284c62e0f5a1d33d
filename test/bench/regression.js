// Play in today's build against play in 1.0.0.
import assert from 'node:assert';
import { pathToFileURL } from 'node:url';
import { race, table } from './measure.js';
import { BOARDS } from './games.js';
import { releaseBuild } from './release.js';

// Each build gets its own copy of the replay loop, so that the engine optimises it for that build.
const builds = {};
const urls = { today: 'gridrules', release: pathToFileURL(`${releaseBuild()}/index.js`).href };
for (const [name, url] of Object.entries(urls)) {
  builds[name] = { library: await import(url), ...(await import(`./games.js?${name}`)) };
}

const ratios = Object.values(BOARDS).map((board) => {
  const wins = new Set();
  const runs = Object.entries(builds).map(([name, { library, randomGames, replay }]) => {
    const games = randomGames(library, board, 200_000);
    return [name, () => wins.add(replay(library, board, games))];
  });
  const { today, release } = race(Object.fromEntries(runs), 101);
  assert.equal(wins.size, 1);
  return today / release;
});
table('Time to replay the same games', [
  ['', ...Object.keys(BOARDS)],
  ['This build ÷ 1.0.0', ...ratios],
]);
