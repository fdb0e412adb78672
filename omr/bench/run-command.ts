import { spawn } from 'node:child_process';

/** Runs a shell command; resolves to why it failed, or to null. */
export function runCommand(command: string, timeoutSeconds: number): Promise<string | null> {
  return new Promise((resolve) => {
    const child = spawn(command, { shell: true, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
    let stderr = '';
    let timedOut = false;
    const stop = (): void => {
      try {
        process.kill(-child.pid!, 'SIGKILL');
      } catch {
        // The command's process group has already ended.
      }
    };
    const interrupt = (): void => {
      stop();
      process.exit(130);
    };
    const timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeoutSeconds * 1000);
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
    child.stderr.on('data', (chunk) => {
      stderr = (stderr + chunk).slice(-2000);
    });
    child.on('exit', (code, signal) => {
      clearTimeout(timer);
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
      child.stderr.destroy();
      const lastLine = stderr.trim().split('\n').at(-1)!.slice(0, 120);
      if (timedOut) resolve(`timed out after ${timeoutSeconds} s`);
      else resolve(code === 0 ? null : `exit ${code ?? signal} ${lastLine}`.trim());
    });
  });
}

export function shellQuote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
