import { join } from 'node:path';
import { install } from './lib/install.mjs';
import { main, ROOT, run } from './lib/run.mjs';

await main(async () => {
  await install();
  await run('tsx', ['src/main.ts', ...process.argv.slice(2)], { cwd: join(ROOT, 'native') });
});
