import { build } from './lib/build.mjs';
import { main } from './lib/run.mjs';

await main(build);

// In this very process, so that a signal sent to npm reaches the server.
process.argv.splice(2, 0, 'serve');
await import('../bin/stavelight.js');
