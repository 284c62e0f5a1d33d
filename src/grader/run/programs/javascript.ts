// Whole programs in JavaScript. They run on the same Node as the grader.
import { join } from 'node:path';
import { LAUNCHER_SOURCES } from '../../adapters/javascript/program/sources.js';
import { ADAPTER_SOURCES } from '../../adapters/javascript/sources.js';
import { nodeCommand, writeSources } from '../languages/javascript.js';
import type { SetUpLauncher } from './launcher.js';

/** The launcher links ES modules itself, with `node:vm`. */
const NODE_OPTIONS = ['--experimental-vm-modules', '--no-warnings'];

export const setUpJavaScriptLauncher: SetUpLauncher = ({ scratch }) => {
  // The launcher requires some of the adapter's files, so the folders keep their names.
  const home = join(scratch, 'javascript', 'program');
  writeSources(LAUNCHER_SOURCES, home);
  writeSources(ADAPTER_SOURCES, join(scratch, 'javascript'));
  return Promise.resolve(({ main, root }) =>
    Promise.resolve({ command: nodeCommand(...NODE_OPTIONS, join(home, 'main.cjs'), main, root) }),
  );
};
