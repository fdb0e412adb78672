import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';

const COMMAND = join(import.meta.dirname, '../../bin/stavelight.js');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.xml': 'application/xml',
};

export interface StaticHost {
  /** Of the site, without a trailing slash. */
  url: string;
  /** What is served there. */
  folder: string;
  /** Runs `stavelight site` for this host, and gives the addresses in the sitemap. */
  publish(appUrl: string, settings?: Record<string, string>): Promise<string[]>;
  close(): void;
}

/** The least that a host does: files and each folder's `index.html`, with no compression, caching or rewriting. */
export async function openStaticHost(basePath = ''): Promise<StaticHost> {
  const root = mkdtempSync(join(tmpdir(), 'stavelight-site-'));
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'http://host').pathname.replace(/\/$/, '/index.html');
    readFile(join(root, path)).then(
      (file) =>
        response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(file),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}`;
  const folder = join(root, basePath);

  return {
    url,
    folder,
    async publish(appUrl, settings = {}) {
      const args = [COMMAND, 'site', folder, '--url', url, '--app-url', appUrl];
      await promisify(execFile)(process.execPath, args, { env: settings });
      return sitemapAddresses(readFileSync(join(folder, 'sitemap.xml'), 'utf8'));
    },
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

export function sitemapAddresses(xml: string): string[] {
  return xml.match(/(?<=<loc>)[^<]+/g) ?? [];
}
