import { join } from 'node:path';
import { type Configuration, rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';

/** The oldest browsers with `light-dark()`, cascade layers and `:has()`, which the design system needs. */
const BROWSERS = ['chrome >= 123', 'firefox >= 121', 'safari >= 17.5'];

/** What the shell and every remote have in common. Hashed files go under `assets/` and may be cached for good. */
export function baseConfig(name: string, directory: string, development: boolean): Configuration {
  const file = development ? 'assets/[name]' : 'assets/[name].[contenthash:10]';
  return {
    name,
    context: directory,
    mode: development ? 'development' : 'production',
    // The default for development uses eval, which the Content-Security-Policy forbids.
    devtool: development ? 'cheap-module-source-map' : false,
    // With it on, a remote's screen never appears under the dev server.
    lazyCompilation: false,
    output: {
      path: join(directory, 'dist'),
      clean: true,
      uniqueName: name,
      filename: `${file}.js`,
      chunkFilename: `${file}.js`,
      cssFilename: `${file}.css`,
      cssChunkFilename: `${file}.css`,
      assetModuleFilename: 'assets/[name].[contenthash:10][ext]',
    },
    resolve: { extensions: ['.ts', '.tsx', '.js', '.json'] },
    module: {
      parser: { 'css/auto': { namedExports: false, dashedIdents: false } },
      generator: { 'css/auto': { localIdentName: '[uniqueName]-[local]-[hash:5]' } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            detectSyntax: 'auto',
            jsc: { transform: { react: { runtime: 'automatic', development, refresh: development } } },
            env: { targets: BROWSERS },
          },
        },
        { test: /\.css$/, type: 'css/auto' },
        { test: /\.(png|webp|svg|woff2|mp4)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({ minimizerOptions: { ecma: 2022, compress: { passes: 3 } } }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
    },
    plugins: development ? [new ReactRefreshRspackPlugin()] : [],
    // No part of the UI kit overrides another, and a screen's rules outrank its cascade layer.
    ignoreWarnings: [/Conflicting order between .* and \S*shared\/src\/ui\//],
    performance: false,
    stats: 'errors-warnings',
  };
}
