import { build } from '../scripts/lib/build.mjs';
import { main } from '../scripts/lib/run.mjs';
import { moveClock } from './movable-clock.mjs';

await main(async () => {
  await build();
  const { tsImport } = await import('tsx/esm/api');
  const { startDemo } = await tsImport('./src/demo/index.ts', import.meta.url);
  const demo = await startDemo(process.env.PORT || '3000', moveClock);

  // The server runs in this process, as with "npm start". No real key or database of the caller's may reach it.
  const kept = /^(PATH|HOME|TMPDIR|TEMP|SystemRoot)$/i;
  for (const name of Object.keys(process.env)) if (!kept.test(name)) delete process.env[name];
  Object.assign(process.env, demo.settings);
  process.argv.splice(2, Infinity, 'serve');
  await import('../bin/stavelight.js').finally(() => demo.close());
});
