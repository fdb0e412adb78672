// Loaded into a server's process before the server, so that a wait can be skipped instead of sat through.
const HOUR_MS = 3600 * 1000;

const realNow = Date.now;
let skippedMs = process.env.CLOCK_STARTS_AT ? Date.parse(process.env.CLOCK_STARTS_AT) - realNow() : 0;
Date.now = () => realNow() + skippedMs;

const realSetInterval = setInterval;
const hourlyTasks = [];
globalThis.setInterval = (task, periodMs, ...rest) => {
  if (periodMs === HOUR_MS) hourlyTasks.push(task);
  return realSetInterval(task, periodMs, ...rest);
};

/** What runs every hour runs once, however many hours go by. */
export function moveClock(milliseconds) {
  skippedMs += milliseconds;
  if (milliseconds >= HOUR_MS) for (const task of hourlyTasks) task();
}

process.on('message', (milliseconds) => {
  moveClock(milliseconds);
  process.send('skipped');
});
// The open channel must not keep a stopped server alive.
process.channel?.unref();
