import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import type { Gateway } from './gateway';

const ROOT = join(import.meta.dirname, '../..');
const WEB = join(ROOT, 'dist/web');

export const builtFile = (path: string): string => readFileSync(join(WEB, path), 'utf8');

/** Which of the builds made here have run in this tab, such as `tools b`. */
export function running(page: Page): Promise<string[]> {
  return page.evaluate('(globalThis.builds ?? []).sort()');
}

/** The files that differ in another build of the shell or a remote: its entry script has a new name, and reports itself. */
function rebuild(name: string, version: string): Map<string, string> {
  const [folder, document] = name === 'shell' ? ['', 'index.html'] : [`remotes/${name}/`, 'mf-manifest.json'];
  const [script = ''] = /assets\/(main|remote-entry)\.\w+\.js/.exec(builtFile(folder + document)) ?? [];
  const renamed = script.replace(/\.js$/, `${version}.js`);
  return new Map([
    [renamed, `${builtFile(folder + script)}\n;(globalThis.builds ??= []).push('${name} ${version}');`],
    ...[document, 'files.json'].map((path) => [path, builtFile(folder + path).replaceAll(script, renamed)] as const),
  ]);
}

/** As after an upgrade of the server: the shell and two remotes are new, and the last ones' files are gone. */
export function upgrade(gateway: Gateway, version: string): void {
  gateway.files.clear();
  for (const name of ['shell', 'tools', 'training']) {
    const folder = name === 'shell' ? '/' : `/remotes/${name}/`;
    for (const [path, content] of rebuild(name, version)) gateway.files.set(folder + path, content);
  }
}

/** With the real command. */
export async function deploy(name: string, version: string, target: string): Promise<void> {
  const from = mkdtempSync(join(tmpdir(), 'stavelight-build-'));
  cpSync(join(WEB, 'remotes', name), from, { recursive: true });
  for (const [path, content] of rebuild(name, version)) writeFileSync(join(from, path), content);
  await promisify(execFile)(process.execPath, [
    join(ROOT, 'bin/stavelight.js'),
    'deploy',
    name,
    target,
    '--from',
    from,
  ]);
  rmSync(from, { recursive: true });
}
