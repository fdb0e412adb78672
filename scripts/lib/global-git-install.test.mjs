import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

test.skipIf(process.platform === 'win32')('a package that builds itself installs globally from a git URL', () => {
  const folder = mkdtempSync(join(tmpdir(), 'stavelight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cwd, prefix] = [join(folder, 'repository'), join(folder, 'global')];
  mkdirSync(prefix);
  cpSync(import.meta.dirname, join(cwd, 'scripts/lib'), { recursive: true });
  const manifest = { name: 'stavelight', version: '1.0.0', bin: 'cli.js', scripts: { prepare: 'node prepare.mjs' } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(cwd, 'cli.js'), '#!/usr/bin/env node\nconsole.log("installed");');
  writeFileSync(
    join(cwd, 'prepare.mjs'),
    "(await import('./scripts/lib/global-git-install.mjs')).repairGlobalGitInstall();",
  );

  const env = { PATH: process.env.PATH, HOME: folder };
  const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });
  run('git', 'init', '--quiet');
  run('git', 'add', '.');
  run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '--quiet', '--message=Add');
  run('npm', 'install', '--global', '--offline', '--prefix', prefix, `git+${pathToFileURL(cwd).href}`);
  expect(run(join(prefix, 'bin', 'stavelight'))).toBe('installed\n');
});
