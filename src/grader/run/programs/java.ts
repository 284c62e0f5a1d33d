// Whole programs in Java. Each is compiled once, and every game starts a JVM of its own.
import { LAUNCHER_SOURCES } from '../../adapters/java/program/sources.js';
import { SOURCES } from '../../adapters/java/sources.js';
import { setUpJavaTools } from '../languages/java.js';
import type { SetUpLauncher } from './launcher.js';

export const setUpJavaLauncher: SetUpLauncher = ({ scratch }) => {
  const mains = { builder: 'ProgramBuilder', runner: 'Launcher' };
  return setUpJavaTools({ ...SOURCES, ...LAUNCHER_SOURCES }, mains, scratch);
};
