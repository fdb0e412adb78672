import { type Compiler, rspack } from '@rspack/core';
import { remoteConfig } from '@stavelight/shared/build';

/** Writes `files.json`, the list of what a browser must keep to open the tools offline. */
function listFiles(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('list-files', (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: 'list-files', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT },
      (assets) => {
        const names = Object.keys(assets).filter((name) => name.startsWith('assets/') && !name.endsWith('.txt'));
        compilation.emitAsset('files.json', new rspack.sources.RawSource(JSON.stringify(names.sort())));
      },
    );
  });
}

const config = remoteConfig('tools', { directory: import.meta.dirname });

export default { ...config, plugins: [...(config.plugins ?? []), listFiles] };
