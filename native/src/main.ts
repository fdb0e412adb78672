import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareAndroid } from './android';
import { capacitorConfig } from './capacitor-config';
import { prepareIos } from './ios';
import { wrapperPackages } from './packages';
import { replacePictures } from './pictures';
import { readSettings, type Settings, WrapperError } from './settings';

/** The projects get packages of their own, because syncing rewrites files inside the plugins. */
async function createWrapper(settings: Settings): Promise<void> {
  const { folder, server } = settings;
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new WrapperError(`${folder} is not empty.`);
  if (Number.parseInt(process.versions.node, 10) < 22) {
    throw new WrapperError(`Capacitor’s tools need Node 22 or newer; this is ${process.version}.`);
  }
  const writeJson = (name: string, value: object): void =>
    writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

  mkdirSync(join(folder, 'www'), { recursive: true });
  const unreachable = readFileSync(join(import.meta.dirname, '../www/index.html'), 'utf8');
  writeFileSync(join(folder, 'www/index.html'), unreachable.replaceAll('PUBLIC_URL', server.href));
  writeJson('package.json', { name: 'stavelight-app', private: true, dependencies: wrapperPackages() });
  writeJson('capacitor.config.json', capacitorConfig(settings));

  run(folder, 'npm install --ignore-scripts --no-audit --no-fund');
  for (const platform of ['android', 'ios']) run(folder, `npx cap add ${platform}`);
  prepareAndroid(join(folder, 'android'));
  prepareIos(join(folder, 'ios'), settings);
  for (const platform of ['android', 'ios']) await replacePictures(join(folder, platform));
  run(folder, 'npx cap sync');
  console.log(`The projects are in ${folder}. What is left to do is in docs/native-apps.md.`);
}

function run(cwd: string, command: string): void {
  // With CI set, Capacitor's tools send no telemetry.
  const { status } = spawnSync(command, { cwd, shell: true, stdio: 'inherit', env: { ...process.env, CI: 'true' } });
  if (status !== 0) throw new WrapperError(`"${command}" failed in ${cwd}.`);
}

try {
  await createWrapper(readSettings(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd()));
} catch (error) {
  const isExplained = error instanceof WrapperError || (error as { code?: string }).code?.startsWith('ERR_PARSE_ARGS');
  console.error(isExplained ? (error as Error).message : error);
  process.exitCode = 1;
}
