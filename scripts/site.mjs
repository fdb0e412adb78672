import { resolve } from 'node:path';
import { build } from './lib/build.mjs';
import { main } from './lib/run.mjs';

await main(build);

// npm runs scripts in the root, but a relative folder is meant from where the command was typed.
process.chdir(resolve(process.env.INIT_CWD ?? '.'));
process.argv.splice(2, 0, 'site');
await import('../bin/stavelight.js');
