import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, ScriptError } from './run.mjs';
import { whenChanged } from './when-changed.mjs';

const PNPM = 'pnpm@12.30.1';
const MIN_NODE = { major: 20, minor: 19 };

/** Needs nothing but Node and npm, so it may import no package. */
export async function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < MIN_NODE.major || (major === MIN_NODE.major && minor < MIN_NODE.minor)) {
    throw new ScriptError(
      `Stavelight needs Node ${MIN_NODE.major}.${MIN_NODE.minor} or newer; this is ${process.version}.`,
    );
  }
  const manifests = readdirSync(ROOT).map((folder) => join(folder, 'package.json'));
  const inputs = [
    'package.json',
    'pnpm-workspace.yaml',
    'pnpm-lock.yaml',
    ...manifests.filter((path) => existsSync(join(ROOT, path))),
  ];

  await whenChanged({ name: 'install', inputs, output: 'server/node_modules' }, async () => {
    console.log('Installing dependencies.');
    const args = ['--yes', PNPM, 'install', '--frozen-lockfile', '--ignore-scripts'];
    // CI lets pnpm replace a node_modules that npm made without asking. The others undo what an outer
    // "npm install --global" or a production shell would pass down; the build needs the devDependencies.
    await run('npx', args, {
      env: { CI: 'true', NODE_ENV: 'development', npm_config_global: 'false', npm_config_dry_run: 'false' },
    });
  });
}
