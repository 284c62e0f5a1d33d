// An earlier release, built from this repository's history, to be measured beside today's code.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The commit of 1.0.0. */
const COMMIT = '1e796ea';

/** The folder of its build. It is made once, inside this checkout, whose tools it uses. */
export function releaseBuild() {
  const folder = resolve('.cache', `release-${COMMIT}`);
  if (!existsSync(join(folder, 'dist/index.d.ts'))) {
    mkdirSync(folder, { recursive: true });
    const archive = execFileSync('git', ['archive', COMMIT], { maxBuffer: Infinity });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
    execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder });
  }
  return join(folder, 'dist');
}
