import { Worker } from 'node:worker_threads';
import { type ChildMessage, type ChildRequest, OUT_OF_MEMORY_MARK } from './protocol';

// In a thread of its own, because the main one may be stuck in a decoder. It watches the resident size, which
// unlike V8's heap limit covers native and WebAssembly memory, and it ends a child whose parent was killed.
const WATCHDOG = `
  const { limitBytes, parentPid, mark } = process.getBuiltinModule('node:worker_threads').workerData;
  const isAlive = (pid) => { try { return process.kill(pid, 0); } catch { return false; } };
  setInterval(() => {
    const isOver = process.memoryUsage.rss() > limitBytes;
    if (isOver) process.getBuiltinModule('node:fs').writeSync(2, mark);
    if (isOver || process.ppid !== parentPid || !isAlive(parentPid)) process.kill(process.pid, 'SIGKILL');
  }, 50);`;

/** The body of a script that `runInChild` starts. That sends one request; the mutation trial sends one after another. */
export function serveParent<Input, Output, Progress = never>(
  task: (input: Input, report: (progress: Progress) => void) => Output | Promise<Output>,
): void {
  const send = (message: ChildMessage<Output, Progress>): void => void process.send?.(message);
  // Ctrl-C reaches the whole process group. The parent decides what becomes of the work.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
  let watchdog: Worker | undefined;
  process.on('message', async ({ input, memoryMb }: ChildRequest<Input>) => {
    const workerData = { limitBytes: memoryMb * 1024 * 1024, parentPid: process.ppid, mark: OUT_OF_MEMORY_MARK };
    watchdog ??= new Worker(WATCHDOG, { eval: true, workerData, execArgv: [] });
    send({ output: await task(input, (progress) => send({ progress })) });
  });
}
