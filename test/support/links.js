import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INLINE_LINK = /\]\(([^)\s]+)/g;
const LINK_DEFINITION = /^\[[^\]]+\]: +(\S+)/gm;
const HTML_LINK = /<(?:a|img) [^>]*?(?:href|src)="([^"]+)"/g;

/** The files that the relative links and pictures of a Markdown page lead to. */
export function linkedFiles(page) {
  const prose = readFileSync(page, 'utf8').replace(/^```.*?^```$/gms, '');
  return [INLINE_LINK, LINK_DEFINITION, HTML_LINK]
    .flatMap((pattern) => [...prose.matchAll(pattern)])
    .map(([, target]) => target.split('#')[0])
    .filter((path) => path !== '' && !/^\w+:/.test(path))
    .map((path) => join(dirname(page), path));
}
