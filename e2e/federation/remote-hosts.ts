import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';

const ROOT = join(import.meta.dirname, '../..');
const NAMES = Object.keys(JSON.parse(readFileSync(join(ROOT, 'shell/public/remotes.json'), 'utf8')));
const TYPES = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};
const run = promisify(execFile);

/** Every remote deployed to one folder, with a static host on an origin of its own in front of each. */
export async function openRemoteHosts() {
  const scratch = mkdtempSync(join(tmpdir(), 'stavelight-remotes-'));
  const target = join(scratch, 'target');
  const stavelight = async (command, name, ...flags) =>
    (await run(process.execPath, [join(ROOT, 'bin/stavelight.js'), command, name, target, ...flags])).stdout;
  await Promise.all(NAMES.map((name) => stavelight('deploy', name)));
  const hosts = Object.fromEntries(await Promise.all(NAMES.map(async (name) => [name, await openHost(target)])));

  return {
    hosts,
    setting: NAMES.map((name) => `${name}=${hosts[name].origin}`).join(),
    rollBack: (name) => stavelight('rollback', name),
    /** Deploys the built remote with a change to its scripts, as an edit of its source would make. */
    async deployChanged(name, from, to) {
      const folder = mkdtempSync(join(scratch, 'build-'));
      cpSync(join(ROOT, `mf-${name}/dist`), folder, { recursive: true });
      for (const file of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'))) {
        writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replaceAll(from, to));
      }
      return stavelight('deploy', name, '--from', folder);
    },
    close() {
      for (const host of Object.values(hosts)) host.close();
      rmSync(scratch, { recursive: true });
    },
  };
}

async function openHost(folder) {
  let isDown = false;
  const stall = {};
  const server = createServer(async (request, response) => {
    if (isDown) return void request.socket.destroy();
    await stall.until;
    const content = await readFile(join(folder, request.url)).catch(() => undefined);
    response.writeHead(content ? 200 : 404, {
      'access-control-allow-origin': '*',
      'content-type': TYPES[extname(request.url)] ?? 'application/octet-stream',
    });
    response.end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    goDown: () => void (isDown = true),
    stall: () => void (stall.until = new Promise((resolve) => (stall.end = resolve))),
    recover() {
      isDown = false;
      stall.end?.();
    },
    close: () => server.close().closeAllConnections(),
  };
}
