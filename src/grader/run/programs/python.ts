// Whole programs in Python: writes the launcher out, beside the adapter's modules that it shares.
import { PYTHON_PROGRAM_MODULES } from '../../adapters/python/program/index.js';
import { PYTHON_MODULES } from '../../adapters/python/index.js';
import type { Prepare } from '../languages/language.js';
import { checkPython, ENVIRONMENT, writePackage, writeScript } from '../languages/python.js';
import type { LauncherOptions, SetUpLauncher } from './launcher.js';

/** A warning quotes a path and a line of source, which would pass for the program's own output. */
const NO_WARNINGS = '-Wignore';

export const setUpPythonLauncher: SetUpLauncher = (options) => Promise.resolve(options).then(setUp);

function setUp({ packages, scratch }: LauncherOptions): Prepare {
  writePackage(scratch, PYTHON_MODULES);
  writePackage(scratch, PYTHON_PROGRAM_MODULES, 'program');
  const { executable, imports } = checkPython(scratch, packages);
  const launcher = [executable, NO_WARNINGS, writeScript(scratch, 'program.main')];
  return ({ main, root }) =>
    Promise.resolve({ command: [...launcher, root, main, ...imports], env: ENVIRONMENT });
}
