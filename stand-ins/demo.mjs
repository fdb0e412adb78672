import { tsImport } from 'tsx/esm/api';
import { moveClock } from './movable-clock.mjs';

const { startDemo } = await tsImport('./src/demo/index.ts', import.meta.url);
const demo = await startDemo(process.env.PORT || '3000', moveClock);

// The server runs in this process, as with "npm start". No real key or database of the caller's may reach it.
const KEPT = /^(PATH|HOME|TMPDIR|TEMP|SystemRoot)$/i;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];
Object.assign(process.env, demo.settings);
process.argv.splice(2, Infinity, 'serve');
await import('../bin/stavelight.js').finally(() => demo.close());
