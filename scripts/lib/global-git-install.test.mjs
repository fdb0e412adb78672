import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

test.skipIf(process.platform === 'win32')(
  'a global install from a git URL is refused at once, with a way that works',
  () => {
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
      "(await import('./scripts/lib/global-git-install.mjs')).refuseGlobalGitInstall();",
    );

    const env = { PATH: process.env.PATH, HOME: folder };
    const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    run('git', 'init', '--quiet');
    run('git', 'add', '.');
    run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '--quiet', '--message=Add');
    const url = `git+${pathToFileURL(cwd).href}`;
    const installGlobally = (spec) => run('npm', 'install', '--global', '--offline', '--prefix', prefix, spec);
    expect(() => installGlobally(url)).toThrow('Use two:');

    run('npm', 'pack', '--offline', url);
    installGlobally('./stavelight-1.0.0.tgz');
    expect(run(join(prefix, 'bin', 'stavelight'))).toBe('installed\n');
  },
);
