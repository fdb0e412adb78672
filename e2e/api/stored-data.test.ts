import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { askEverything } from '../stored/answers';
import { readRelease, releaseNames } from '../stored/releases';
import { createInstallation, TEST_DATABASE_URL } from './installation';

const MOVABLE_CLOCK = new URL('../../stand-ins/movable-clock.mjs', import.meta.url).href;

test('the newest migration is in a recorded release', () => {
  const migrations = readdirSync(join(import.meta.dirname, '../../server/migrations')).filter((name) =>
    /^\d/.test(name),
  );
  expect(releaseNames()).toContain(`schema-${migrations.sort().at(-1).slice(0, 3)}`);
});

describe.each(releaseNames())('what %s stored', (name) => {
  const release = readRelease(name);
  const settings = {
    ...release.settings,
    FREE_SCANS: '3',
    NODE_OPTIONS: `--import=${MOVABLE_CLOCK}`,
    CLOCK_STARTS_AT: release.recordedAt,
  };

  async function install() {
    const installation = await createInstallation();
    onTestFinished(() => installation.dispose());
    const unpacked = join(installation.folder, 'release');
    release.unpack(unpacked);
    return { installation, data: join(unpacked, 'data'), backup: join(unpacked, 'backup') };
  }

  test.skipIf(TEST_DATABASE_URL)('in its data folder opens whole', async () => {
    const { installation, data } = await install();
    const { origin } = await installation.serve({ ...settings, DATA_DIR: data });
    expect(await askEverything(origin, release.access)).toMatchObject(release.answers);
  });

  test('in a backup is restored whole', async () => {
    const { installation, data, backup } = await install();
    const SECRET = readFileSync(join(data, 'secret'), 'utf8').trim();
    expect(await installation.run(['restore', backup], settings)).toMatchObject({ exitCode: 0 });
    const { origin } = await installation.serve({ ...settings, SECRET });
    expect(await askEverything(origin, release.access)).toMatchObject(release.answers);
  });
});
