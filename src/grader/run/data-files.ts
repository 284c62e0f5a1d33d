// A program runs in a folder of copies, so it finds the files that it opens by a relative path, and
// whatever it writes there does not change the submission.
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import type { Candidate } from './languages/language.js';
import { readSource } from './submissions.js';

/** Limit: files of a submission that are copied to where it runs. */
const MAX_DATA_FILES = 1_000;
/** Limit: bytes in those files. */
export const MAX_DATA_BYTES = 20_000_000;

/**
 * Fills `target`. `files` are those of a student's folder. For a submission that is one file, its
 * neighbours may be other students' work, so only those that it names are copied.
 */
export function copyDataFiles(
  candidate: Candidate,
  files: readonly string[] | undefined,
  target: string,
): void {
  mkdirSync(target);
  const wanted = files ?? namedNeighbours(candidate);
  // Small files first, so that a video beside the work cannot use up the limit.
  const bySize = wanted
    .map((path) => ({ path, size: statSync(path).size }))
    .sort((a, b) => a.size - b.size);
  let bytes = 0;
  const copied: string[] = [];
  for (const { path, size } of bySize.slice(0, MAX_DATA_FILES)) {
    bytes += size;
    if (bytes > MAX_DATA_BYTES) break;
    copied.push(path);
  }
  // The student may have run it from its own folder, or from any above it. The nearest wins a clash.
  for (const folder of foldersAbove(candidate)) {
    for (const path of copied) copyIfInside(path, folder, target);
  }
}

function namedNeighbours({ main, root }: Candidate): string[] {
  const text = readSource(main);
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isFile() && text.includes(entry.name))
    .map(({ name }) => join(root, name));
}

/** From the main file's folder up to the root. */
function foldersAbove({ main, root }: Candidate): string[] {
  const folders = [dirname(main)];
  while (folders[folders.length - 1].length > root.length)
    folders.push(dirname(folders[folders.length - 1]));
  return folders;
}

function copyIfInside(path: string, folder: string, target: string): void {
  const inner = relative(folder, path);
  if (inner.startsWith('..') || isAbsolute(inner)) return;
  const copy = join(target, inner);
  if (existsSync(copy)) return;
  try {
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(path, copy);
  } catch {
    // A nearer file has the name of its folder, or it cannot be read. The program may not need it.
  }
}
