import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const GAME_APP = "import { Game, ticTacToe } from 'gridrules'; new Game(ticTacToe()).play(1, 1);";
export const FIND_WINNER_APP = `import { anyLine, findWinner } from 'gridrules';
  findWinner(Array(9), anyLine(), { marks: ['X', 'O'], cols: 3 });`;

/** The minified and gzipped size of a small app, as bundled from the given folder. */
export async function bundleSize(folder, contents = GAME_APP) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: resolve(folder) },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length;
}
