// WebKit's WebDriver has no event for a page's errors, and cannot run a script before the page's own.
// So WebKit reaches a site through this relay, which adds one that reports them.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

const HOST = '127.0.0.1';
const WATCH = `
  const report = (what) => navigator.sendBeacon('/page-error', String(what));
  addEventListener('error', (event) => report(event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));`;

/** Returns a listening server that stands for the one at `port`. */
export async function startRelay(port: string, onError: (error: string) => void) {
  const relay = createServer(async (asked, answer) => {
    const { url: path, method } = asked;
    if (path === '/watch.js') return answer.setHeader('content-type', 'text/javascript').end(WATCH);
    if (path === '/page-error') return answer.end(onError(await text(asked)));
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const onward = request({ host: HOST, port, path, method, headers }, async (reply) => {
      const isPage = reply.headers['content-type']?.startsWith('text/html');
      if (isPage) delete reply.headers['content-length'];
      answer.writeHead(reply.statusCode, reply.headers);
      if (!isPage) return reply.pipe(answer);
      answer.end((await text(reply)).replace('<script', '<script src="/watch.js"></script>$&'));
    });
    pipeline(asked, onward, (error) => error && answer.destroy());
  });
  relay.on('upgrade', ({ url, headers }, socket) => {
    const onward = connect(Number(port), HOST);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, onward, socket, () => onward.destroy());
  });
  await once(relay.listen(0, HOST), 'listening');
  return relay;
}
