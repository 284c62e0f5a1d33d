// The code blocks of docs/apps.md, as modules. Its ts blocks need no peer, and run in test/release/docs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { blocksOf } from '../../support/blocks.js';

export const recipes = blocksOf('docs/apps.md')
  .filter(({ language }) => language !== 'ts')
  .map(({ code }) => code);

/** Writes a file where it can import the peer packages, and returns its URL. */
export function saveModule(fileName, code) {
  const folder = new URL('.cache/', import.meta.url);
  mkdirSync(folder, { recursive: true });
  const file = new URL(fileName, folder);
  writeFileSync(file, code);
  return file.href;
}

/** What a block exports under this name. If its first line names a file, it is saved as that. */
export async function recipe(name) {
  const code = recipes.find((block) => new RegExp(`export \\w+ ${name}\\b`).test(block));
  const fileName = /^\/\/ (\S+\.js)\n/.exec(code)?.[1] ?? `${name}.js`;
  const module = await import(saveModule(fileName, code));
  return module[name];
}
