import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { findBrowser } from './lib/find-browser.mjs';
import { main, ROOT, run, ScriptError } from './lib/run.mjs';

const SUITES = {
  unit: () => run('vitest', ['run', '--project', 'unit']),
  api: () => run('vitest', ['run', '--project', 'server', '--project', 'api']),
  browser: async () =>
    run('playwright', ['test'], { cwd: join(ROOT, 'e2e'), env: { CHROMIUM_PATH: await findBrowser() } }),
};

await main(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new ScriptError(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  await build();
  for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) await SUITES[name]();
});
