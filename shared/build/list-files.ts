import { type Compiler, rspack } from '@rspack/core';

/** Photographs, films and the PDF renderer serve only screens that need the server anyway. */
const NEEDED = /^assets\/.*\.(js|css|woff2|svg)$|^icon\.svg$|^sounds\/[^/]+\/bank\.json$/;

/** Writes `files.json`, from which the service worker learns what to keep of this build. */
export function listFiles(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('list-files', (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: 'list-files', stage: rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT },
      (assets) => {
        const names = Object.keys(assets).filter((name) => NEEDED.test(name));
        compilation.emitAsset('files.json', new rspack.sources.RawSource(JSON.stringify(names.sort())));
      },
    );
  });
}
