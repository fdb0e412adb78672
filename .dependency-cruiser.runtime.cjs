const { options } = require('./.dependency-cruiser.cjs');

/** A second pass that leaves out imports of types, because this rule is about what a browser downloads. */
module.exports = {
  forbidden: [
    {
      name: 'shell-stays-light',
      severity: 'error',
      from: { path: '^shell/src/index\\.ts$' },
      to: { path: 'node_modules/(abcjs|soundfont-player|pitchy|@stripe|zod)/', reachable: true },
    },
  ],
  options: { ...options, tsPreCompilationDeps: false },
};
