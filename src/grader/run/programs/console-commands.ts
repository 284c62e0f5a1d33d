// Programs that were written on Windows clear, colour and pause their console with commands such as
// `system("cls")`. Elsewhere those fail, or print an error, so here they are scripts that do nothing.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { lazy } from '../../../internal/lists.js';
import { removeFolder } from '../files.js';
import type { Environment } from '../processes.js';

const COMMANDS = ['chcp', 'clear', 'cls', 'cmd', 'color', 'mode', 'pause', 'title'];

const scripts = lazy(() => {
  const folder = mkdtempSync(join(tmpdir(), 'gridrules-'));
  process.on('exit', () => {
    removeFolder(folder);
  });
  for (const command of COMMANDS) {
    // Windows ignores letter case.
    const capitals = command.toUpperCase();
    for (const name of [command, capitals, capitals[0] + command.slice(1)]) {
      writeFileSync(join(folder, name), '#!/bin/sh\n', { mode: 0o755 });
    }
  }
  return { folder };
});

export function withConsoleCommands(env: Environment): Environment {
  if (process.platform === 'win32' || !('PATH' in env)) return env;
  return { ...env, PATH: scripts().folder + delimiter + env.PATH };
}
