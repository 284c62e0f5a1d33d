// Python. The adapter and the launcher are one package. The interpreter and the packages that the
// assignment needs are checked once in a run.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { messageOf } from '../errors.js';
import { writeTree } from '../files.js';
import { adapterFiles, type LanguageOptions, type SetUpLanguage } from './language.js';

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

export const setUpPython: SetUpLanguage = async (options) => {
  const { callables, symbols, glue, packages, scratch } = options;
  const needsNumpy = callables.some(({ parameters }) =>
    parameters.some((parameter) => parameter.as === 'numpy'),
  );
  const needed = needsNumpy ? [...packages, 'numpy'] : packages;
  const { executable, imports, glueError } = await checkPython({ ...options, packages: needed });
  if (glue !== undefined && glueError !== null) {
    throw new Error(`Python cannot read the glue file ${basename(glue)}: ${glueError}`);
  }

  const settings = join(scratch, 'settings.json');
  writeFileSync(settings, JSON.stringify({ callables, symbols, glue, imports, needsNumpy }));
  const adapter = [executable, writeScript(scratch, 'main'), settings];
  return ({ main, others, root }) =>
    Promise.resolve({ command: [...adapter, root, main, ...others], env: ENVIRONMENT });
};

export const setUpPythonLauncher: SetUpLanguage = async (options) => {
  const { executable, imports } = await checkPython(options);
  const launcher = [executable, NO_WARNINGS, writeScript(options.scratch, 'program.main')];
  return ({ main, root }) =>
    Promise.resolve({ command: [...launcher, root, main, ...imports], env: ENVIRONMENT });
};

/** Finds the interpreter, and compiles a copy of the package. It throws if any of `packages` is missing. */
async function checkPython(options: LanguageOptions): Promise<Installation> {
  writeTree(adapterFiles('python'), join(options.scratch, PACKAGE));
  const installation = await inspectPython(options);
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
async function inspectPython(options: LanguageOptions): Promise<Installation> {
  const { glue = '', packages, scratch, run } = options;
  const args = [writeScript(scratch, 'check'), glue, ...new Set(packages)];
  const reasons = [];
  for (const command of COMMANDS) {
    // A version manager chooses the interpreter by the user's own folder.
    const { isOk, output } = await run([command, ...args], process.cwd(), ENVIRONMENT).catch(
      (error: unknown) => ({ isOk: false, output: messageOf((error as Error).cause ?? error) }),
    );
    if (isOk) return JSON.parse(output) as Installation;
    reasons.push(output);
  }
  throw new Error(
    `Cannot start python3; is Python 3.8 or later installed, and on the PATH? (${reasons[0]})`,
  );
}
