import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { main, ROOT, run } from './lib/run.mjs';

/** The last that runs on Node 20. It is large and nothing else needs it, so it is no dependency of the workspace. */
const VERSION = '12.8.2';

await main(async () => {
  await build();
  const folder = join(ROOT, '.cache', `lighthouse-${VERSION}`);
  const entry = join(folder, 'node_modules', 'lighthouse', 'core', 'index.js');
  if (!existsSync(entry)) {
    await run('npm', [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      `lighthouse@${VERSION}`,
    ]);
  }
  await run('tsx', ['bench/lighthouse.ts', entry, ...process.argv.slice(2)], { cwd: join(ROOT, 'e2e') });
});
