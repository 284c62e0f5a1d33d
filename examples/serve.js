// A small web server that only this computer can reach.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

/** Serves `answer(url, method)`, which gives the text of a page, or undefined if there is none. */
export async function serve(answer, port = 0) {
  const server = createServer((request, response) => {
    // Pages of other sites, open in the same browser, get nothing.
    const { host, origin = `http://${host}` } = request.headers;
    const isOurs = /^(127\.0\.0\.1|localhost):\d+$/.test(host) && origin === `http://${host}`;
    const url =
      isOurs && URL.canParse(request.url, origin) ? new URL(request.url, origin) : undefined;
    const text = url && answer(url, request.method);
    const type = TYPES[extname(url?.pathname ?? '')] ?? 'text/html';
    response.writeHead(text === undefined ? 404 : 200, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    response.end(text ?? 'Not found');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
