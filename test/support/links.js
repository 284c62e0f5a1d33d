import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INLINE_LINK = /\]\(([^)\s]+)/g;
const LINK_DEFINITION = /^\[[^\]]+\]: +(\S+)/gm;
const HTML_LINK = /<(?:a|img) [^>]*?(?:href|src)="([^"]+)"/g;

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```$/gms, '');

/** The places in a page that a link can name. GitHub numbers a heading that comes again. */
function anchorsOf(page) {
  const prose = proseOf(page);
  const anchors = new Set([...prose.matchAll(/<a id="([^"]+)"/g)].map(([, id]) => id));
  const headings = new Map();
  for (const [, heading] of prose.matchAll(/^#+ (.+)$/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const earlier = headings.get(slug) ?? 0;
    headings.set(slug, earlier + 1);
    anchors.add(earlier === 0 ? slug : `${slug}-${earlier}`);
  }
  return anchors;
}

/** The relative links and pictures of a Markdown page whose file or heading does not exist. */
export function brokenLinks(page) {
  const prose = proseOf(page);
  const links = [INLINE_LINK, LINK_DEFINITION, HTML_LINK]
    .flatMap((pattern) => [...prose.matchAll(pattern)])
    .map(([, link]) => link)
    .filter((link) => !/^\w+:/.test(link));
  return [...new Set(links)].filter((link) => {
    const [path, anchor] = link.split('#');
    const file = path === '' ? page : join(dirname(page), path);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).has(anchor));
  });
}
