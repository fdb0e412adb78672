import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CAN_RUN_CLUSTER, metric, startCluster } from './cluster';
import { createInstallation, fixture } from './installation';

const SCANS_RUNNING = 'stavelight_jobs_running{queue="scan"}';
const REMOTES_FROM = `s3://${process.env.TEST_S3_BUCKET}/remotes-${randomUUID()}`;
const page = await fixture('plain.png');

async function expectFirstFile(origin, user, id) {
  const headers = { authorization: `Bearer ${user.session.tokens.access}` };
  const response = await fetch(`${origin}/api/v1/musicsheets/${id}/files/1/`, { headers });
  expect(Buffer.from(await response.arrayBuffer()).equals(Buffer.from(await page.arrayBuffer()))).toBe(true);
}

describe.runIf(CAN_RUN_CLUSTER)('two servers and two workers', () => {
  let cluster;
  beforeAll(async () => void (cluster = await startCluster({ SHUTDOWN_SECONDS: '120', REMOTES_FROM })));
  afterAll(() => cluster?.dispose());

  test('all are ready after starting at once, and none keeps anything on its own disk', async () => {
    for (const { metricsOrigin } of [...cluster.servers, ...cluster.workers]) {
      expect(await (await fetch(`${metricsOrigin}/readyz`)).json()).toEqual({
        status: 'ok',
        database: true,
        storage: true,
      });
    }
    expect(readdirSync(cluster.folder)).toEqual([]);
  });

  test('the workers share the scans, and one that is told to stop finishes its own first', async () => {
    const users = await Promise.all(['alto', 'bass'].map((name) => cluster.signIn(`${name}@example.org`)));
    const [leaving, staying] = cluster.workers;
    const ids = await Promise.all(
      users.map(async (user) => (await user.uploadSheet({ title: 'Two pages', files: [page, page] })).id),
    );
    const watchers = users.map((user, index) => user.watch(ids[index]));
    await expect.poll(() => metric(leaving, SCANS_RUNNING)).toBe(1);
    expect(await leaving.stop('SIGTERM')).toBe(0);

    for (const [index, { closed, messages }] of watchers.entries()) {
      await closed;
      expect(messages.at(-1).status).toBe('Completed');
      for (const { origin } of cluster.servers) await expectFirstFile(origin, users[index], ids[index]);
    }
    expect(await metric(staying, 'stavelight_scan_seconds_count{outcome="Completed"}')).toBe(1);
    expect(await cluster.query("select retry_count from pgboss.job where name = 'scan'")).toEqual([
      { retry_count: 0 },
      { retry_count: 0 },
    ]);
  });

  test('a limit holds across the servers', async () => {
    const guest = cluster.connect();
    const tries = Array.from({ length: 40 }, (_, number) => guest.signUp({ email: `crowd${number}@example.org` }));
    const refusals = (await Promise.allSettled(tries)).flatMap(({ reason }) => reason?.code ?? []);
    expect(new Set(refusals)).toEqual(new Set(['rate_limited']));
    expect(await cluster.query('select count(*)::int from users')).toEqual([{ count: 2 }]);
    // Thirty codes an hour for one network, two of which went to the users above.
    expect(refusals).toHaveLength(40 - 28);
  });

  test('a remote deployed to the bucket goes live on both servers, and is rolled back', async () => {
    const manifestOf = async (origin) => (await (await fetch(`${origin}/remotes.json`)).json()).tools;
    const manifests = () => Promise.all(cluster.origins.map(manifestOf));
    const builtIn = await manifests();

    const { stdout } = await cluster.run(['deploy', 'tools', REMOTES_FROM]);
    const path = `/deployed/tools/${/^tools (\S+) is now live/.exec(stdout)[1]}/mf-manifest.json`;
    await expect.poll(manifests).toEqual([path, path]);
    for (const origin of cluster.origins) expect((await (await fetch(origin + path)).json()).name).toBe('tools');

    expect((await cluster.run(['rollback', 'tools', REMOTES_FROM])).exitCode).toBe(0);
    await expect.poll(manifests).toEqual(builtIn);
  });

  test('every line of every log is JSON, and none holds a credential or a URL that was asked for', async () => {
    await fetch(`${cluster.origin}/api/v1/musicsheets/private-id/?ticket=a-ticket`, {
      headers: { authorization: 'Bearer a-token' },
    });
    const output = () => cluster.processes.map((running) => running.output).join('');
    await expect.poll(output).toContain('"status":401');
    const lines = output()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ level }) => level !== 'info')).toEqual([]);
    expect(lines).toContainEqual(
      expect.objectContaining({ method: 'GET', route: '/api/v1/musicsheets/:id/', status: 401 }),
    );
    const { SECRET, S3_SECRET_ACCESS_KEY } = cluster.environment;
    for (const secret of [SECRET, S3_SECRET_ACCESS_KEY, 'private-id', 'a-ticket', 'a-token', 'eyJ'])
      expect(output()).not.toContain(secret);
  });
});

test.runIf(CAN_RUN_CLUSTER)(
  'a data folder moves to PostgreSQL and a bucket, and its users stay signed in',
  async () => {
    const [small, large] = [await createInstallation({ isEmbedded: true }), await createInstallation()];
    onTestFinished(() => Promise.all([small.dispose(), large.dispose()]));
    const { SECRET } = large.environment;
    await small.serve({ SECRET });
    const user = await small.signIn('tenor@example.org');
    const sheet = await user.scan(page);

    const copied = await large.run(['files', 'copy-to-bucket'], {
      DATA_DIR: small.environment.DATA_DIR,
      S3_PREFIX: `${large.environment.S3_PREFIX}-copy`,
    });
    expect(copied.stdout).toContain('Files copied to the bucket: 1.');

    const folder = join(small.folder, 'backup');
    expect((await small.run(['backup', folder])).exitCode).toBe(0);
    expect((await large.run(['restore', folder])).stdout).toContain('1 account, 1 sheet and 1 uploaded file');
    const { origin } = await large.serve();
    expect(await large.connect(user.session).getSheet(sheet.id)).toEqual(sheet);
    await expectFirstFile(origin, user, sheet.id);
    expect((await large.run(['files', 'check'])).stdout).toContain('Stored files: 1. Missing uploads: 0.');
  },
);
