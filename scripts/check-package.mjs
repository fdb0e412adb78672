import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { main, ROOT, run, ScriptError, start } from './lib/run.mjs';

const PAGE = join(ROOT, 'omr/fixtures/uploads/plain.pdf');
const PATIENCE_MS = 180_000;
const countNotes = (musicXml) => musicXml.match(/<pitch>/g)?.length;
const NOTE_COUNT = countNotes(readFileSync(join(ROOT, 'omr/fixtures/uploads/truth.musicxml'), 'utf8'));

const SOURCES = {
  async tarball(folder) {
    await run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder]);
    return join(folder, readdirSync(folder)[0]);
  },
  // The last commit, not the working tree.
  git: async () => `git+${pathToFileURL(ROOT).href}`,
};

/** Installs the package outside the checkout, as a user would, and uses it. */
await main(async () => {
  const [source = 'tarball'] = process.argv.slice(2);
  if (!Object.hasOwn(SOURCES, source)) throw new ScriptError('Usage: npm run check:package -- [tarball|git]');
  const folder = mkdtempSync(join(tmpdir(), 'stavelight-package-'));
  try {
    const spec = await SOURCES[source](folder);
    const cwd = join(folder, 'project');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
    await run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', spec], { cwd });

    await checkScan(cwd, PAGE);
    await checkScan(cwd, join(PAGE, '../phone.heic'));
    await checkServe(cwd);
    // What a machine of another platform would find in this package.
    rmSync(join(cwd, 'node_modules/stavelight/dist/onnxruntime-node/bin'), { recursive: true });
    await checkScan(cwd, PAGE);
    console.log(`Installed from the ${source}, scan and serve work.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});

async function checkScan(cwd, page) {
  const output = join(cwd, 'score.musicxml');
  rmSync(output, { force: true });
  assert(existsSync(join(cwd, 'node_modules/.bin/stavelight')), 'The command was not installed.');
  await run('stavelight', ['scan', page, '-o', output], { cwd });
  assert.equal(countNotes(readFileSync(output, 'utf8')), NOTE_COUNT);
}

async function checkServe(cwd) {
  const env = { PORT: '0', HOST: '', DATA_DIR: '', DATABASE_URL: '', SMTP_URL: '', PUBLIC_URL: '' };
  const server = start('stavelight', ['serve'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  let terminal = '';
  server.stdout.on('data', (text) => (terminal += text));

  async function until(what, probe) {
    for (
      const deadline = Date.now() + PATIENCE_MS;
      Date.now() < deadline && server.exitCode === null;
      await sleep(200)
    ) {
      const found = await probe();
      if (found) return found;
    }
    throw new ScriptError(`Waited in vain for ${what}. The server printed:\n${terminal}`);
  }

  try {
    const origin = await until('the address', () => /http:\S+/.exec(terminal)?.[0]);
    async function request(path, init) {
      const response = await fetch(new URL(path, origin), init);
      assert(response.ok, `${path} answered ${response.status}.`);
      return response;
    }
    const script = /src="([^"]+\.js)"/.exec(await (await request('/')).text())[1];
    const remotes = Object.values(await (await request('/remotes.json')).json());
    for (const path of ['/healthz', script, ...remotes, '/sounds/fluid/bank.json']) await (await request(path)).text();
    assert.match(await (await request('/third-party-notices.txt')).text(), /^abcjs /m);

    const body = new FormData();
    body.append('title', 'A melody');
    body.append('email', 'guest@example.org');
    body.append('files[0].file', new File([readFileSync(PAGE)], 'page.pdf'));
    const { id, ticket } = await (await request('/api/v1/musicsheets/', { method: 'POST', body })).json();
    const sheet = await until('the scan', async () => {
      const { data } = await (
        await request(`/api/v1/musicsheets/${id}/`, { headers: { 'x-sheet-ticket': ticket } })
      ).json();
      return data.state !== 'InProgress' && data;
    });
    assert.equal(sheet.state, 'Completed', sheet.error_message);
    assert.equal(countNotes(sheet.musicxml), NOTE_COUNT);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}
