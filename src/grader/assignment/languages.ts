// The keys that tell the command how to run students' programs.
import { checkKeys, checkList, checkText, isRecord, throwInvalid } from '../../internal/checks.js';
import type { ParsedAssignment } from './parsed.js';
import { checkNameLength, optional } from './values.js';

const FILE_ENDING = /^\.[a-z0-9+]+$/;
/** A package's name and nothing more, since it is written into an install script. */
const PACKAGE_NAME = /^[A-Za-z0-9][\w.-]*$/;

export function readLanguages(languages: unknown): ParsedAssignment['languages'] {
  if (!isRecord(languages)) throwInvalid('languages', 'an object', languages);
  const entries = Object.entries(languages).map(([ending, language]) => {
    if (!FILE_ENDING.test(ending)) {
      throwInvalid('Each key of languages', 'a file ending such as ".cpp"', ending);
    }
    const name = `languages["${ending}"]`;
    const given = checkKeys(language, name, ['build', 'run']);
    const build = optional(given.build, (command) => readCommand(command, `${name}.build`));
    return [ending, { build, run: readCommand(given.run, `${name}.run`) }] as const;
  });
  return Object.fromEntries(entries);
}

function readCommand(command: unknown, name: string): string[] {
  const words = Array.from(checkList(command, name), (word) =>
    checkText(word, `Each word of ${name}`),
  );
  if (words.length === 0) throwInvalid(name, 'a program and its arguments', command);
  return words;
}

export function readGlue(glue: unknown): ParsedAssignment['glue'] {
  const given = checkKeys(glue, 'glue', ['.py', '.java', '.js', '.mjs', '.cjs']);
  return Object.fromEntries(
    Object.entries(given).map(([ending, path]) => [ending, checkText(path, `glue["${ending}"]`)]),
  );
}

export function readPythonPackages(packages: unknown, usesNumpy: boolean): string[] {
  const { python = [] } = checkKeys(packages, 'packages', ['python']);
  const names = Array.from(checkList(python, 'packages.python'), (name) => {
    if (typeof name !== 'string' || !PACKAGE_NAME.test(name)) {
      throwInvalid('Each of packages.python', 'the name of a package, such as "numpy"', name);
    }
    return checkNameLength(name, 'Each of packages.python');
  });
  return [...new Set(usesNumpy ? [...names, 'numpy'] : names)];
}
