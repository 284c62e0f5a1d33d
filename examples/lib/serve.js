// A small web server that only this computer can reach.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const CONTENT_TYPES = { '.js': 'text/javascript', '.css': 'text/css' };
const ANY_FREE_PORT = 0;
const OK = 200;
const NOT_FOUND = 404;

/** The URL of a request, or null if it is malformed or was sent by a page of another site. */
function trustedUrlOf(request) {
  const { host, origin } = request.headers;
  const ownOrigin = `http://${host}`;
  const isLocal = /^(127\.0\.0\.1|localhost):\d+$/.test(host);
  const isFromOwnPage = origin === undefined || origin === ownOrigin;
  if (!isLocal || !isFromOwnPage || !URL.canParse(request.url, ownOrigin)) return null;
  return new URL(request.url, ownOrigin);
}

function send(response, status, contentType, text) {
  response.writeHead(status, {
    'content-type': `${contentType}; charset=utf-8`,
    'cache-control': 'no-store',
  });
  response.end(text);
}

/**
 * Starts a server, and gives its address. `answer(url, method)` gives the text of a page, or
 * undefined if there is none.
 */
export async function serve(answer, port = ANY_FREE_PORT) {
  const server = createServer((request, response) => {
    const url = trustedUrlOf(request);
    const text = url ? answer(url, request.method) : undefined;
    const contentType = CONTENT_TYPES[extname(url?.pathname ?? '')] ?? 'text/html';
    if (text === undefined) {
      send(response, NOT_FOUND, contentType, 'Not found');
    } else {
      send(response, OK, contentType, text);
    }
  });
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
