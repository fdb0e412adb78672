import { mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assembleWeb, frontEnds } from './assemble-web.mjs';
import { copyRecogniserFiles, nativeRuntimeSource, serverBundleOptions } from './bundle-server.mjs';
import { install } from './install.mjs';
import { assetNotices, bundledPackages, dependencyPackages, packageNotices } from './notices.mjs';
import { ROOT, readJson, run } from './run.mjs';
import { whenChanged } from './when-changed.mjs';

const DIST = join(ROOT, 'dist');
const SERVER_PACKAGES = 'node_modules/.cache/stavelight/server-packages.json';
const COMMON_INPUTS = ['pnpm-lock.yaml', 'tsconfig.base.json', 'shared'];
const NOTICES_INTRO = `Stavelight includes the software, fonts and sounds below, each under its own licence.
The packages that npm installs beside it carry their licences in their own folders. Two of them hold libraries under
the LGPL 3.0, which are loaded unchanged and can be replaced there: libvips in sharp, and libheif in libheif-js.
`;

/** Installs and builds whatever has changed. The result in dist/ is all that the package ships. */
export async function build() {
  await install();
  await buildServer();
  for (const folder of frontEnds()) await buildFrontEnd(folder);
  const inputs = [...frontEnds().map((folder) => `${folder}/dist`), SERVER_PACKAGES, 'scripts/lib'];
  await whenChanged({ name: 'web', inputs, output: 'dist/web/index.html' }, () => {
    assembleWeb(join(DIST, 'web'));
    writeNotices();
  });
}

export function buildFrontEnd(folder) {
  return whenChanged({ name: folder, inputs: [...COMMON_INPUTS, folder], output: `${folder}/dist` }, async () => {
    console.log(`Building ${folder}.`);
    await run('rspack', ['build'], { cwd: join(ROOT, folder) });
  });
}

export function buildServer() {
  const inputs = [...COMMON_INPUTS, 'server', 'omr/src', 'omr/models', 'scripts/lib'];
  return whenChanged({ name: 'server', inputs, output: 'dist/cli.js' }, async () => {
    console.log('Building the server.');
    const esbuild = await import('esbuild');
    mkdirSync(DIST, { recursive: true });
    for (const name of readdirSync(DIST).filter((name) => name.endsWith('.js'))) rmSync(join(DIST, name));
    const { metafile } = await esbuild.build(serverBundleOptions(DIST));
    copyRecogniserFiles(DIST);
    writeFileSync(join(ROOT, SERVER_PACKAGES), JSON.stringify(bundledPackages(metafile)));
  });
}

function writeNotices() {
  // The bundler adds its own runtime and federation's to every front end.
  const bundlerRuntimes = ['@rspack/core', '@module-federation/enhanced'].map((name) =>
    realpathSync(join(ROOT, 'shell/node_modules', name)),
  );
  const packages = [
    ...readJson(join(ROOT, SERVER_PACKAGES)),
    ...dependencyPackages(frontEnds().map((folder) => join(ROOT, folder))),
    ...bundlerRuntimes,
    nativeRuntimeSource(),
  ];
  const text = [NOTICES_INTRO, ...assetNotices(DIST, ['web', 'models']), ...packageNotices(packages)].join('\n');
  writeFileSync(join(DIST, 'web', 'third-party-notices.txt'), text);
}
