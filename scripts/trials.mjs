import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { main, ROOT, run } from './lib/run.mjs';

/** Each starts a throw-away server around the trials, unless the variable names one already. */
const WRAPPERS = { TEST_DATABASE_URL: 'with-postgres', TEST_S3_ENDPOINT: 'with-s3' };

await main(async () => {
  await build();
  // Where a server is not installed, its wrapper says so, and the trials say what they had to leave out.
  const wrappers = Object.entries(WRAPPERS)
    .filter(([variable]) => !process.env[variable])
    .map(([, script]) => join(ROOT, 'scripts', script))
    .filter((script) => spawnSync(script, ['--is-installed'], { stdio: 'inherit' }).status === 0);
  const [command, ...args] = [...wrappers, 'tsx', 'trials/main.ts', ...process.argv.slice(2)];
  await run(command, args, { cwd: join(ROOT, 'e2e') });
});
