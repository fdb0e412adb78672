import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { frontEnds } from './lib/assemble-web.mjs';
import { install } from './lib/install.mjs';
import { main, ROOT, run, ScriptError } from './lib/run.mjs';

await main(async () => {
  await install();
  const packages = ['shared', 'server', 'omr', 'stand-ins', 'native', ...frontEnds()];
  const tsconfigs = packages.flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^tsconfig.*\.json$/.test(name))
      .map((name) => join(folder, name)),
  );
  const checks = [
    ['biome', 'check', '.'],
    ['oxlint', '--type-aware', '--deny-warnings'],
    ...tsconfigs.map((path) => ['tsc', '--project', path]),
    ['depcruise', ...packages, 'e2e'],
    ['depcruise', '--config', '.dependency-cruiser.runtime.cjs', 'shell/src/index.ts'],
    [join(ROOT, 'e2e/node_modules/.bin/dockerfile-utils'), 'lint', 'Dockerfile'],
  ];

  // All of them run, so that one pass shows everything there is to fix.
  const failures = [];
  for (const [command, ...args] of checks) await run(command, args).catch((error) => failures.push(error.message));
  if (failures.length > 0) throw new ScriptError(failures.join('\n'));
});
