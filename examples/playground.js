// Serves the playground. The page imports the library's own modules, so there is no bundler.
//
//   node examples/playground.js [--port N]
import { readdirSync, readFileSync } from 'node:fs';
import { serve } from './lib/serve.js';
import { quit, readFlags } from './lib/terminal.js';

// The browser keeps saved games by address, so the port is the same on each run if it is free.
const USUAL_PORT = 8075;
/** The folders of `pages` that the playground is made of. */
const FOLDERS = ['board', 'variants', 'bingo', 'words', 'shared'];

const { port } = readFlags({ port: { type: 'string' } });
const pages = new URL('pages/', import.meta.url);
const library = new URL('.', import.meta.resolve('gridrules'));

// Only the files in this map are served, so no request can reach any other.
const files = new Map([['/', new URL('board/playground.html', pages)]]);
for (const folder of FOLDERS) {
  for (const name of readdirSync(new URL(folder, pages))) {
    // A page has a short address, such as /bingo.html.
    const address = name.endsWith('.html') ? `/${name}` : `/${folder}/${name}`;
    files.set(address, new URL(`${folder}/${name}`, pages));
  }
}
for (const name of readdirSync(library).filter((each) => each.endsWith('.js'))) {
  files.set(`/gridrules/${name}`, new URL(name, library));
}

function answer({ pathname }) {
  return files.has(pathname) ? readFileSync(files.get(pathname), 'utf8') : undefined;
}

async function startServer() {
  try {
    return await serve(answer, Number(port ?? USUAL_PORT));
  } catch (error) {
    if (port) quit(error.message);
    // The usual port is taken, and any other will do.
    return serve(answer);
  }
}

const address = await startServer();
console.log(`The playground is at ${address}\nPress Ctrl+C to stop.`);
