import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** The minified and gzipped size of the least app, as bundled from the given folder. */
export async function bundleSize(folder) {
  const contents = "import { Game, ticTacToe } from 'gridrules'; new Game(ticTacToe()).play(1, 1);";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: resolve(folder) },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length;
}
