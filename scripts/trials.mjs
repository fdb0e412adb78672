import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { main, ROOT, run } from './lib/run.mjs';

await main(async () => {
  await build();
  await run('tsx', ['trials/main.ts', ...process.argv.slice(2)], { cwd: join(ROOT, 'e2e') });
});
