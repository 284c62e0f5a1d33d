import { readFileSync } from 'node:fs';

/** The fenced blocks of a Markdown page. `line` is that of a block's first line of code. */
export function blocksOf(page) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map((match) => {
    const [, language, code] = match;
    const fenceLine = text.slice(0, match.index).split('\n').length;
    return { language, code, line: fenceLine + 1 };
  });
}

/** Whether a block of the instructor's guide needs vitest, pytest or JUnit, and a student's file. */
export function isOwnTestBlock({ code }) {
  return /^(?:\/\/ checker\.test\.js|pytest |javac )/.test(code);
}

/** Whether a block of the instructor's guide is a glue file, and not a program. */
export function isGlueBlock({ language, code }) {
  return ['python', 'java'].includes(language) || code.startsWith('// glue.js\n');
}
