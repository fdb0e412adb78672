import { build } from './lib/build.mjs';
import { main } from './lib/run.mjs';

await main(build);

// In this very process, so that a signal sent to npm reaches the server. For the same reason package.json starts it
// with `exec`: Debian's sh would swallow the signal. The fallback after `||` is for Windows, which has no `exec`.
process.argv.splice(2, 0, 'serve');
await import('../bin/stavelight.js');
