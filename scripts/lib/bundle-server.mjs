import { cpSync, existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readJson } from './run.mjs';

const NATIVE_RUNTIME = 'onnxruntime-node';

/** For esbuild. Node runs no TypeScript below node_modules, so the command ships as a bundle. */
export function serverBundleOptions(outdir) {
  return {
    absWorkingDir: ROOT,
    // All files land side by side: the server finds its child scripts, `models` and `web` next to itself.
    entryPoints: {
      cli: 'server/src/cli.ts',
      'scan-process': 'server/src/features/sheets/scan-process.ts',
      'page-process': 'server/src/features/sheets/page-process.ts',
      'import-process': 'server/src/features/sheets/import-process.ts',
      'abc-process': 'server/src/features/sheets/abc-process.ts',
    },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    metafile: true,
    logLevel: 'warning',
    // The root package's dependencies carry native code or WebAssembly, and npm installs them for the platform.
    external: [...Object.keys(readJson(join(ROOT, 'package.json')).dependencies), 'pg-native'],
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
    },
    plugins: [
      {
        name: 'copied-runtime',
        setup(build) {
          const copy = { path: `./${NATIVE_RUNTIME}/dist/index.js`, external: true };
          build.onResolve({ filter: new RegExp(`^${NATIVE_RUNTIME}$`) }, () => copy);
        },
      },
      {
        name: 'articles',
        setup(build) {
          build.onEnd(() => {
            rmSync(join(outdir, 'articles'), { recursive: true, force: true });
            cpSync(join(ROOT, 'server/src/features/content/articles'), join(outdir, 'articles'), { recursive: true });
          });
        },
      },
    ],
  };
}

export const nativeRuntimeSource = () => realpathSync(join(ROOT, 'omr', 'node_modules', NATIVE_RUNTIME));

/**
 * The weights, and the native runtime for this platform. As a dependency the runtime would run its install script,
 * which downloads CUDA libraries from another host.
 */
export function copyRecogniserFiles(outdir) {
  const [source, target] = [nativeRuntimeSource(), join(outdir, NATIVE_RUNTIME)];
  for (const folder of [target, join(outdir, 'models')]) rmSync(folder, { recursive: true, force: true });
  cpSync(join(ROOT, 'omr', 'models'), join(outdir, 'models'), { recursive: true });

  mkdirSync(target, { recursive: true });
  const { name, version, license } = readJson(join(source, 'package.json'));
  writeFileSync(join(target, 'package.json'), JSON.stringify({ name, version, license, type: 'commonjs' }));
  cpSync(join(source, 'dist'), join(target, 'dist'), { recursive: true, filter: (path) => !/\.(map|ts)$/.test(path) });
  const binaries = join('bin', 'napi-v6', process.platform, process.arch);
  if (existsSync(join(source, binaries))) cpSync(join(source, binaries), join(target, binaries), { recursive: true });
}
