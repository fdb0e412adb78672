import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '../fixtures/test';
import { goThrough, HABITS } from './habits';
import { readRelease, releaseNames } from './releases';

for (const name of releaseNames()) {
  test(`what ${name} left in a browser is all still there`, async ({ app, context }) => {
    const release = readRelease(name);
    const folder = mkdtempSync(join(tmpdir(), 'stavelight-release-'));
    release.unpack(folder);
    await app.restart({ ...release.settings, DATA_DIR: join(folder, 'data'), CLOCK_STARTS_AT: release.recordedAt });
    await context.clock.setSystemTime(release.recordedAt);

    for (const [who, { habits, storage }] of Object.entries(release.browser)) {
      await context.setStorageState({ cookies: [], origins: [{ origin: app.origin, ...storage }] });
      const named = habits.map((habit) => [habit, HABITS[who][habit]]);
      await goThrough(context, named, 'find', release.ids, (title, task) => test.step(title, task));
    }
    await app.stop();
    rmSync(folder, { recursive: true });
  });
}
