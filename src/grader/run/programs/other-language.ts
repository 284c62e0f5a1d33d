// A whole program in a language that the assignment says how to build and run. It has no launcher,
// so the runner watches its system calls.
import { spawnSync } from 'node:child_process';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import { setUpDriver } from '../languages/driver.js';
import type { Prepare } from '../languages/language.js';
import { start, stop } from '../processes.js';
import { canSeeSystemCalls } from './blocked.js';

/** Runs the rest of the command with its standard error joined to its standard output. */
const JOIN_OUTPUTS = ['sh', '-c', 'exec "$@" 2>&1', 'sh'];
/** C's library holds a prompt back unless it is writing to a terminal. This stops that. */
const UNBUFFERED = ['stdbuf', '-o0'];
const ENVIRONMENT = {
  // stdbuf works by loading a library first, which AddressSanitizer would otherwise refuse.
  ASAN_OPTIONS: 'verify_asan_link_order=0',
  PYTHONUNBUFFERED: '1',
  // Without this, `clear` complains.
  TERM: 'xterm',
};

/** `home` is the assignment's folder. */
export function setUpOtherLanguage(
  ending: string,
  commands: ParsedAssignment['languages'][string],
  home: string,
): Prepare {
  if (!canWatchPrograms()) {
    throw new Error(
      `A whole program in "${ending}" files can be graded only on Linux (x64 or arm64), where /proc/PID/syscall shows when it is waiting for input.`,
    );
  }
  const prepare = setUpDriver(commands, home);
  return async (candidate, work, build) => {
    const program = await prepare(candidate, work, build);
    for (const name of [UNBUFFERED[0], program.command[0]]) checkInstalled(name, program.cwd);
    return {
      ...program,
      command: [...JOIN_OUTPUTS, ...UNBUFFERED, ...program.command],
      env: { ...program.env, ...ENVIRONMENT },
    };
  };
}

function canWatchPrograms(): boolean {
  if (process.platform !== 'linux') return false;
  const probe = start(['sh', '-c', 'read line'], { stdio: 'pipe' });
  const canSee = canSeeSystemCalls(probe.pid);
  stop(probe);
  return canSee;
}

/** Inside a shell, a missing program would look like one that ends at once, and cost the student marks. */
function checkInstalled(name: string, cwd: string | undefined): void {
  if (spawnSync('sh', ['-c', 'command -v "$1"', 'sh', name], { cwd }).status !== 0) {
    throw new Error(`Cannot start ${name}; is it installed, and on the PATH?`);
  }
}
