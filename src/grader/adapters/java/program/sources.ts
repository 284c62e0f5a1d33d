// The Java launcher's source code, which the build inlines as text. It also uses classes of ../java.
//
// ProgramBuilder compiles a program, and Launcher runs it with a Keyboard and a Screen.
import Console from './Console.java';
import ConsoleRedirects from './ConsoleRedirects.java';
import Keyboard from './Keyboard.java';
import Launcher from './Launcher.java';
import ProgramBuilder from './ProgramBuilder.java';
import ProgramHooks from './ProgramHooks.java';
import Screen from './Screen.java';

/** The text of each file, by the name of its class. */
export const LAUNCHER_SOURCES: Readonly<Record<string, string>> = {
  Console,
  ConsoleRedirects,
  Keyboard,
  Launcher,
  ProgramBuilder,
  ProgramHooks,
  Screen,
};
