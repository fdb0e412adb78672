import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { findBrowser } from './lib/find-browser.mjs';
import { main, ROOT, run, ScriptError } from './lib/run.mjs';

await main(async () => {
  if (spawnSync('ffmpeg', ['-version']).error)
    throw new ScriptError('The demo video needs ffmpeg. Install it, and try again.');
  await build();
  await run('playwright', ['test', '--config', 'screenshots', ...process.argv.slice(2)], {
    cwd: join(ROOT, 'e2e'),
    env: { CHROMIUM_PATH: await findBrowser() },
  });
});
