// Which language a file is in.
import { extname } from 'node:path';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import type { Dialect } from '../../feedback/code.js';

export const BUILT_IN: Partial<Record<string, Dialect>> = {
  '.py': 'python',
  '.java': 'java',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
};

/** A built-in language's name, or the file ending of one in the assignment, which takes precedence. */
export function languageOf(file: string, { languages }: ParsedAssignment): string | undefined {
  const ending = extname(file).toLowerCase();
  return Object.hasOwn(languages, ending) ? ending : BUILT_IN[ending];
}

export function endingsOf({ languages }: ParsedAssignment): string[] {
  return [...new Set([...Object.keys(BUILT_IN), ...Object.keys(languages)])];
}
