import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { test as base } from '../fixtures/test';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json', '.html': 'text/html' };

/** Stands between the browser and the server, as a proxy does. Playwright's own routes do not see all of a worker's requests. */
export class Gateway {
  origin = '';
  /** Answers given in the server's place, by path and query: a file's content, or a status. `/index.html` stands for every screen. */
  readonly files = new Map<string, string | number>();
  /** `hanging` takes every request and never answers. `failing` answers 502. */
  state: 'open' | 'hanging' | 'failing' = 'open';

  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly target: string;

  constructor(target: string) {
    this.target = target;
  }

  /** Starts it, or starts it again at the same address. */
  async start(): Promise<void> {
    await once(this.server.listen(this.origin ? Number(new URL(this.origin).port) : 0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** From now on, connections are refused. */
  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    if (this.state === 'hanging') return;
    const { pathname, search } = new URL(request.url ?? '', this.origin);
    const screen = request.headers.accept?.includes('text/html') ? this.files.get('/index.html') : undefined;
    const file = this.state === 'failing' ? 502 : (this.files.get(pathname + search) ?? screen);
    if (typeof file === 'number') return void response.writeHead(file).end();
    if (file !== undefined) {
      return void response.writeHead(200, { 'content-type': TYPES[extname(pathname) || '.html'] }).end(file);
    }
    const { method, headers } = request;
    const onward = forward(this.target + request.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  }
}

/** Its pages may have a service worker, and reach the server through `gateway`. */
export const test = base.extend<{ gateway: Gateway; signedIn: void }>({
  serviceWorkers: 'allow',

  gateway: async ({ app }, provide) => {
    if (app.altered) await app.restart();
    const gateway = new Gateway(app.origin);
    await gateway.start();
    app.standInOrigins.push(gateway.origin);
    await provide(gateway);
    gateway.stop();
  },

  baseURL: ({ gateway }, provide) => provide(gateway.origin),

  signedIn: async ({ member: _member, context, gateway }, provide) => {
    const { origins } = await context.storageState();
    await context.setStorageState({
      cookies: [],
      origins: origins.map((stored) => ({ ...stored, origin: gateway.origin })),
    });
    await provide();
  },
});
