import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { findBrowser } from './lib/find-browser.mjs';
import { main, ROOT, run } from './lib/run.mjs';

await main(async () => {
  await build();
  const env = { CHROMIUM_PATH: await findBrowser() };
  await run('playwright', ['test', '--config', 'stored'], { cwd: join(ROOT, 'e2e'), env });
});
