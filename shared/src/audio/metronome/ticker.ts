/** Calls back again and again, until the result is called. */
export type Ticker = (onTick: () => void) => () => void;

const TICK_MS = 100;

/** A hidden page's own timers may fire only once a minute while it is silent. A worker's are not slowed. */
export const workerTicker: Ticker = (onTick) => {
  const script = new Blob([`setInterval(() => postMessage(0), ${TICK_MS})`], { type: 'text/javascript' });
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  worker.addEventListener('message', onTick);
  // For the time that the worker takes to start, and for a host whose policy forbids it.
  const timer = setInterval(onTick, TICK_MS);
  return () => {
    clearInterval(timer);
    worker.removeEventListener('message', onTick);
    worker.terminate();
    URL.revokeObjectURL(url);
  };
};
