import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';

const DIST = join(import.meta.dirname, '../../../dist');
const MEMORY_MB = 1536;
const HANG_MS = 120_000;

/**
 * One of the built scripts that the server starts for each file, kept for many files to save the starts. `ask`
 * rejects when the process dies or hangs, and the next call gets a new one.
 */
export function startReader(name: 'scan' | 'import' | 'abc') {
  let child: ChildProcess | undefined;
  const stop = () => {
    child?.kill('SIGKILL');
    child = undefined;
  };

  function ask(input: unknown) {
    child ??= fork(join(DIST, `${name}-process.js`), {
      execArgv: [],
      env: {},
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const asked = child;
    let stderr = '';
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      const fail = (reason: string) => {
        stop();
        reject(new Error(`${name}-process ${reason}`));
      };
      timer = setTimeout(() => fail(`hung for ${HANG_MS / 1000} s.`), HANG_MS);
      asked.stderr.on('data', (text) => (stderr += text));
      asked.on('close', () => fail(`crashed: ${stderr.slice(-900)}`));
      asked.on('message', (message) => 'output' in message && resolve(message.output));
      asked.send({ input, memoryMb: MEMORY_MB });
    }).finally(() => {
      clearTimeout(timer);
      asked.removeAllListeners('close').removeAllListeners('message').stderr.removeAllListeners('data');
    });
  }
  return { ask, stop };
}
