import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createInstallation } from './installation';

test.skipIf(process.platform === 'win32')(
  '"npm start" prints the address, and a signal to npm stops the server',
  async () => {
    const installation = await createInstallation();
    const env = { HOME: process.env.HOME, ...installation.environment };
    const npm = spawn('npm', ['start'], { cwd: join(import.meta.dirname, '../..'), env, detached: true });
    onTestFinished(async () => {
      // The whole group, in case the server has outlived npm.
      if (!npm.stdout.closed) process.kill(-Number(npm.pid), 'SIGKILL');
      await installation.dispose();
    });
    let terminal = '';
    npm.stdout.on('data', (text) => (terminal += text));
    await expect.poll(() => terminal, { timeout: 240_000 }).toContain('sign-in codes are printed here');
    const health = `${/ready at (\S+)/.exec(terminal)[1]}/healthz`;
    expect((await fetch(health)).status).toBe(200);

    npm.kill('SIGTERM');
    await once(npm, 'exit');
    await expect(fetch(health)).rejects.toThrow('fetch failed');
    await expect.poll(() => npm.stdout.closed).toBe(true);
  },
);
