import type { Compiler } from '@rspack/core';

const FEDERATION = /embed_federation_runtime|consume/;

/**
 * The federation plugin starts its runtime in every entry, and a remote borrows that runtime from the shell's page.
 * A worker has no page and would fail on its first line, so one whose chunk is named `…-worker` starts without it.
 */
export function plainWorkers(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('plain-workers', (compilation) => {
    compilation.hooks.runtimeModule.tap('plain-workers', (module, chunk) => {
      if (chunk.name?.endsWith('-worker') && FEDERATION.test(module.name) && module.source) {
        module.source.source = Buffer.from('');
      }
    });
  });
}
