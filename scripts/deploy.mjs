import { join, resolve } from 'node:path';
import { remoteNames } from './lib/assemble-web.mjs';
import { buildFrontEnd, buildServer } from './lib/build.mjs';
import { install } from './lib/install.mjs';
import { main, ROOT } from './lib/run.mjs';

// Serves `npm run deploy` and `npm run rollback`. Neither builds the shell or another remote.
const [command, name] = process.argv.slice(2);

await main(async () => {
  await install();
  await buildServer();
  if (command !== 'deploy' || !remoteNames().includes(name)) return;
  await buildFrontEnd(`mf-${name}`);
  process.argv.push('--from', join(ROOT, `mf-${name}`, 'dist'));
});

// npm runs scripts in the root, but a relative target is meant from where the command was typed.
process.chdir(resolve(process.env.INIT_CWD ?? '.'));
await import('../bin/stavelight.js');
