// JavaScript runs on the same Node as the grader. The adapter compiles the student's code itself.
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { ADAPTER_SOURCES } from '../adapters/javascript/sources.js';
import type { LanguageOptions, Prepare, SetUpLanguage } from './language.js';

/** A process can take twice its heap. With the grader, this fits a container of 768 MB. */
const MOST_MEGABYTES = 256;

/** Where `npm install --global` puts packages, less the final `node_modules`. */
function globalFolder(): string {
  const bin = dirname(process.execPath);
  return process.platform === 'win32'
    ? join(process.env.APPDATA ?? bin, 'npm')
    : join(bin, '../lib');
}

/** Gives a package's name, without any version, and the path of its main file. */
function findPackage(requirement: string, folders: readonly string[]): [string, string] {
  const name = requirement.replace(/(?<=.)@.*/, '');
  for (const folder of folders) {
    try {
      return [name, createRequire(join(folder, 'index.js')).resolve(name)];
    } catch {
      // It may be in the next folder.
    }
  }
  throw new Error(
    `The assignment needs the JavaScript package ${name}. Install it with: npm install ${requirement}`,
  );
}

function setUp({ callables, glue, packages, scratch }: LanguageOptions): Prepare {
  if (glue !== undefined && !existsSync(glue)) throw new Error(`There is no glue file ${glue}.`);
  const gluePath = glue === undefined ? undefined : resolve(glue);
  const folders = [process.cwd(), dirname(resolve(process.argv[1] ?? '.')), globalFolder()];
  if (gluePath !== undefined) folders.unshift(dirname(gluePath));
  const packagePaths = Object.fromEntries(packages.map((name) => findPackage(name, folders)));
  for (const [name, source] of Object.entries(ADAPTER_SOURCES)) {
    writeFileSync(join(scratch, name), source);
  }

  return (candidate, work) => {
    const settings = join(work, 'settings.json');
    writeFileSync(
      settings,
      JSON.stringify({ candidate, callables, glue: gluePath, packages: packagePaths }),
    );
    const memory = `--max-old-space-size=${MOST_MEGABYTES}`;
    return Promise.resolve({
      command: [process.execPath, memory, join(scratch, 'main.cjs'), settings],
      usesExtraPipes: true,
    });
  };
}

export const setUpJavaScript: SetUpLanguage = (options) => Promise.resolve(options).then(setUp);
