import { readFileSync } from 'node:fs';

/** The fenced blocks of a Markdown page. */
export const blocksOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(
    ([, language, code]) => ({ language, code }),
  );
