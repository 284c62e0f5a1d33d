// Makes a fresh clone ready to run: installs what is missing, and builds if the source has changed.
// Further folders with a package.json of their own may be named as arguments.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Standard input and output are left to the program that runs next.
const run = (command, cwd = '.') => execSync(command, { cwd, stdio: ['ignore', 2, 2] });
const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

for (const folder of ['.', ...process.argv.slice(2)]) {
  if (changed(join(folder, 'node_modules/.package-lock.json')) === 0)
    run('npm ci --include=dev', folder);
}

const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
if (sources.some((path) => changed(path) > changed('dist/index.d.ts')))
  run('npm run --silent build');
