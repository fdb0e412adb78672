import { join } from 'node:path';
import { type Configuration, rspack } from '@rspack/core';
import { baseConfig } from './base-config';

/**
 * Two unfederated builds that follow a remote's own and add to its `dist/`: its pages as a module for Node, with
 * their styles, and the script with which the app takes such a page over.
 */
export function prerenderConfigs(remote: string, directory: string): Configuration[] {
  const base = baseConfig('site', directory, false);
  // Pictures keep the addresses that they have in the remote, so a browser fetches each once.
  const output = { ...base.output, clean: false, publicPath: `/remotes/${remote}/` };
  return [
    {
      ...base,
      name: 'render',
      dependencies: [remote],
      target: 'node20',
      entry: join(directory, 'src/standalone/open-site.tsx'),
      output: {
        ...output,
        filename: 'prerender/render.cjs',
        cssFilename: 'prerender/render.css',
        asyncChunks: false,
        library: { type: 'commonjs2' },
      },
      module: {
        ...base.module,
        generator: { 'css/auto': { localIdentName: 'site-[local]-[hash:5]', exportsOnly: false } },
      },
      optimization: { minimizer: base.optimization?.minimizer?.filter(isForStyles) },
    },
    {
      ...base,
      name: 'handover',
      dependencies: [remote],
      entry: { handover: join(directory, 'src/standalone/handover/index.ts') },
      output,
    },
  ];
}

function isForStyles(minimizer: unknown): boolean {
  return minimizer instanceof rspack.LightningCssMinimizerRspackPlugin;
}
