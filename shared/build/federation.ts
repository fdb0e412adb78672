import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { type Configuration, rspack } from '@rspack/core';
import { baseConfig } from './base-config';
import { listFiles } from './list-files';
import { plainWorkers } from './plain-workers';
import { neededByRemote, shellVersions } from './shared-modules';

const ROUTER_FOR_PRODUCTION = 'node_modules/react-router/dist/production/index.mjs';

export interface BuildOptions {
  /** The package's folder. */
  directory: string;
  development?: boolean;
}

/** No federation plugin here: the shell drives the federation runtime itself, which lets it be tree-shaken. */
export function shellConfig({ directory, development = false }: BuildOptions): Configuration {
  const base = baseConfig('shell', directory, development);
  return {
    ...base,
    entry: [...(development ? [join(import.meta.dirname, 'remember-renderers.ts')] : []), './src/index.ts'],
    output: { ...base.output, publicPath: '/' },
    // The router's package leads every bundler to its development build, with all the warnings.
    resolve: { ...base.resolve, alias: development ? {} : { 'react-router$': join(directory, ROUTER_FOR_PRODUCTION) } },
    plugins: [
      ...(base.plugins ?? []),
      new rspack.HtmlRspackPlugin({ template: './src/index.html' }),
      new rspack.CopyRspackPlugin({ patterns: [{ from: 'public' }] }),
      ...(development ? [] : [listFiles]),
      new rspack.DefinePlugin({
        IS_BUILT: !development,
        SHARED_VERSIONS: JSON.stringify(shellVersions(directory)),
        // Read by the federation runtime, to leave out its code for Node and for being a remote.
        ENV_TARGET: JSON.stringify('web'),
        FEDERATION_HAS_EXPOSES: false,
      }),
    ],
  };
}

export function remoteConfig(name: string, { directory, development = false }: BuildOptions): Configuration {
  const base = baseConfig(name, directory, development);
  return {
    ...base,
    entry: {},
    // The manifest plugin warns of `publicPath: 'auto'`, which is what lets a remote be served from anywhere.
    infrastructureLogging: { level: 'error' },
    // One dev server serves every remote, and finds a remote's files by this path.
    output: { ...base.output, publicPath: development ? `/remotes/${name}/` : 'auto' },
    plugins: [
      ...(base.plugins ?? []),
      ...(development ? [] : [listFiles]),
      plainWorkers,
      new ModuleFederationPlugin({
        name,
        shareStrategy: 'loaded-first',
        dts: false,
        dev: false,
        filename: development ? 'assets/remote-entry.js' : 'assets/remote-entry.[contenthash:10].js',
        exposes: { './remote': './src/remote.ts' },
        shared: neededByRemote(directory),
        // Fetch a screen's files when it is shown, not when its remote is first touched.
        manifest: { disableAssetsAnalyze: true },
        experiments: { externalRuntime: true, optimization: { target: 'web' } },
      }),
    ],
  };
}
