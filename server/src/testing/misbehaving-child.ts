import { getPriority } from 'node:os';
import { serveParent } from '../platform/child/serve-parent';

serveParent((behaviour, report) => {
  report(process.pid);
  if (behaviour === 'priority') return getPriority();
  if (behaviour === 'throw') throw new Error('The decoder broke.');
  // Outside V8's heap, and without ever yielding, as a native decoder would.
  const hoard = [];
  while (behaviour === 'hoard' && hoard.length < 100) hoard.push(Buffer.alloc(8 * 1024 * 1024, 1));
  if (behaviour === 'hoard' || behaviour === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return process.env;
});
