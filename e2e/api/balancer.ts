import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

/** Hands each request and each socket to the next of `origins`, with no memory of who asked. */
export async function startBalancer(origins: string[]) {
  let turn = 0;
  const next = () => new URL(origins[turn++ % origins.length]);

  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const forwarded = request(next(), { method, path, headers }, (answer) =>
      pipeline(answer, outgoing.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  server.on('upgrade', ({ url, headers }, socket) => {
    const { port, hostname } = next();
    const upstream = connect(Number(port), hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, upstream, socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
