// Finding the students in a class's folder, and the files that are a student's own work.
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';

export interface Submission {
  readonly name: string;
  /** A file or a folder. */
  readonly path: string;
}

const MAX_FOLDER_DEPTH = 12;
/** Hidden files, and what operating systems and package managers leave behind. */
const CLUTTER =
  /^(\.|__MACOSX$|__pycache__$|node_modules$|bower_components$|(site|dist)-packages$|Thumbs\.db$|desktop\.ini$)/;
/** A folder that holds one of these is a Python environment, whatever it is called. */
const ENVIRONMENT_SIGNS = ['pyvenv.cfg', 'conda-meta', 'bin/activate', 'Scripts/activate'];

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Each file or folder in a class's folder is one student's, except for the paths in `excluded`. */
export function studentsIn(folder: string, excluded: readonly string[]): Submission[] {
  const isExcluded = (name: string): boolean =>
    excluded.some((path) => resolve(path) === resolve(folder, name));
  const entries = entriesOf(folder).filter(({ name }) => !isExcluded(name));
  const shortNames = entries.map((entry) =>
    entry.isDirectory() ? entry.name : basename(entry.name, extname(entry.name)),
  );
  return entries.map(({ name }, i) => {
    const isUnique = shortNames.indexOf(shortNames[i]) === shortNames.lastIndexOf(shortNames[i]);
    return { name: isUnique ? shortNames[i] : name, path: join(folder, name) };
  });
}

/** The absolute paths of a submission's files. Links inside a folder are not followed. */
export function filesOf({ path }: Submission): string[] {
  return statSync(path).isDirectory() ? filesIn(resolve(path), MAX_FOLDER_DEPTH) : [resolve(path)];
}

function filesIn(folder: string, depthLeft: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return [path];
    if (!entry.isDirectory() || depthLeft === 0) return [];
    const isEnvironment = ENVIRONMENT_SIGNS.some((sign) => existsSync(join(path, sign)));
    return isEnvironment ? [] : filesIn(path, depthLeft - 1);
  });
}
