// Python. The adapter and the launcher are one package. The interpreter and the packages that the
// assignment needs are checked once in a run.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeTree } from '../files.js';
import type { LauncherOptions, SetUpLauncher } from '../programs/launcher.js';
import {
  adapterFiles,
  type LanguageOptions,
  type Prepare,
  type SetUpLanguage,
} from './language.js';

const PACKAGE = 'gridrules_adapter';

/** The installer for Windows adds `python` and `py`, but not `python3`. */
const COMMANDS = ['python3', 'python', 'py'];

const ENVIRONMENT = {
  // Sets of strings keep the same order on a rerun.
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  // numpy's idle threads would use up the student's CPU time and memory.
  OPENBLAS_NUM_THREADS: '1',
  // Some programs try to install what they lack, but grading must not use the network.
  PIP_NO_INDEX: '1',
  // An interface library that the assignment lists in `packages` is real, but has no screen.
  SDL_VIDEODRIVER: 'dummy',
  SDL_AUDIODRIVER: 'dummy',
  MPLBACKEND: 'Agg',
  QT_QPA_PLATFORM: 'offscreen',
};

/** A warning quotes a path and a line of source, which would pass for the program's own output. */
const NO_WARNINGS = '-Wignore';

/** What `check.py` prints. */
interface Installation {
  /** The interpreter itself, which starts sooner than a version manager's wrapper. */
  readonly executable: string;
  /** The names under which the assignment's packages are imported. */
  readonly imports: readonly string[];
  readonly missing: readonly string[];
  readonly glueError: string | null;
}

export const setUpPython: SetUpLanguage = (options) => Promise.resolve(options).then(setUp);

function setUp({ callables, symbols, glue, packages, scratch }: LanguageOptions): Prepare {
  const needsNumpy = callables.some(({ parameters }) =>
    parameters.some((parameter) => parameter.as === 'numpy'),
  );
  const needed = needsNumpy ? [...packages, 'numpy'] : packages;
  const { executable, imports, glueError } = checkPython(scratch, needed, glue);
  if (glue !== undefined && glueError !== null) {
    throw new Error(`Python cannot read the glue file ${basename(glue)}: ${glueError}`);
  }

  const settings = join(scratch, 'settings.json');
  writeFileSync(settings, JSON.stringify({ callables, symbols, glue, imports, needsNumpy }));
  const adapter = [executable, writeScript(scratch, 'main'), settings];
  return ({ main, others, root }) =>
    Promise.resolve({ command: [...adapter, root, main, ...others], env: ENVIRONMENT });
}

export const setUpPythonLauncher: SetUpLauncher = (options) =>
  Promise.resolve(options).then(setUpLauncher);

function setUpLauncher({ packages, scratch }: LauncherOptions): Prepare {
  const { executable, imports } = checkPython(scratch, packages);
  const launcher = [executable, NO_WARNINGS, writeScript(scratch, 'program.main')];
  return ({ main, root }) =>
    Promise.resolve({ command: [...launcher, root, main, ...imports], env: ENVIRONMENT });
}

/** Finds the interpreter, and compiles a copy of the package. It throws if any of `packages` is missing. */
function checkPython(scratch: string, packages: readonly string[], glue = ''): Installation {
  writeTree(adapterFiles('python'), join(scratch, PACKAGE));
  const installation = inspectPython(scratch, [glue, ...new Set(packages)]);
  const { executable, missing } = installation;
  if (missing.length > 0) {
    throw new Error(
      `The assignment needs Python packages that are not installed: ${missing.join(', ')}. ` +
        `Install them with pip, for the Python at ${executable}.`,
    );
  }
  return installation;
}

/** Writes a script that runs one of the adapter's modules. Python caches modules, but not scripts. */
function writeScript(scratch: string, module: string): string {
  const path = join(scratch, `gridrules_${module}.py`);
  const lines = [
    'import os, sys',
    'if sys.version_info < (3, 8): sys.exit("It is Python " + sys.version.split()[0] + ".")',
    'sys.path.insert(0, os.path.dirname(__file__))',
    `from ${PACKAGE}.${module} import main`,
    'main()',
  ];
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** Runs `check.py` with the first command that is a recent enough Python. */
function inspectPython(scratch: string, args: readonly string[]): Installation {
  const script = writeScript(scratch, 'check');
  const reasons = [];
  for (const command of COMMANDS) {
    const { status, stdout, stderr, error } = spawnSync(command, [script, ...args], {
      encoding: 'utf8',
      env: { ...process.env, ...ENVIRONMENT },
    });
    if (status === 0) return JSON.parse(stdout) as Installation;
    reasons.push(error?.message ?? stderr.trim());
  }
  throw new Error(
    `Cannot start python3; is Python 3.8 or later installed, and on the PATH? (${reasons[0]})`,
  );
}
