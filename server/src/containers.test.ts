import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assertSafeToListen, readConfig, SETTING_NAMES } from './config';

const ROOT = join(import.meta.dirname, '../..');
const secret = () => randomBytes(32).toString('hex');

/** Resolves the file against the example settings, which takes no container engine. */
function compose(settings = {}) {
  const args = ['--env-file', 'example.env', 'config', '--format', 'json'];
  const env = { PATH: process.env.PATH, ...settings };
  return spawnSync('docker-compose', args, { cwd: join(ROOT, 'deploy'), env, encoding: 'utf8' });
}

function imageSettings() {
  const [, lines] = /^ENV ((?:.*\\\n)*.*)/m.exec(readFileSync(join(ROOT, 'Dockerfile'), 'utf8'));
  return Object.fromEntries([...lines.matchAll(/(\w+)=(\S+)/g)].map(([, name, value]) => [name, value]));
}

const hasCompose = spawnSync('docker-compose', ['config', '--help']).stdout?.includes('--format');

describe.runIf(hasCompose)('the compose file', () => {
  test('is refused until its secrets are filled in', () => {
    expect(compose()).toMatchObject({ status: 1, stderr: expect.stringContaining('Set it in .env') });
  });

  test.each(['server', 'worker'])('gives the %s settings that it accepts', (name) => {
    const { stdout, stderr } = compose({
      SECRET: secret(),
      POSTGRES_PASSWORD: secret(),
      S3_SECRET_ACCESS_KEY: secret(),
    });
    expect(stderr).toBe('');
    const { services } = JSON.parse(stdout);
    const { PATH: _path, ...settings } = { ...imageSettings(), ...services[name].environment };
    expect(['NODE_ENV', 'POSTGRES_PASSWORD', ...SETTING_NAMES]).toEqual(expect.arrayContaining(Object.keys(settings)));

    const config = readConfig(settings);
    assertSafeToListen(config);
    expect(new URL(config.databaseUrl).password).toBe(services.postgres.environment.POSTGRES_PASSWORD);
    expect(config.s3.secretAccessKey).toBe(services.seaweedfs.environment.AWS_SECRET_ACCESS_KEY);
  });
});
