import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const DATABASE_TESTS = 'server/**/*.db.test.ts';

export default defineConfig({
  test: {
    // The default leaves one of two cores idle.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Limits for a hang, not measures of speed: a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    env: { ORT_DISABLE_TELEMETRY: '1' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{shared,server,omr,shell,mf-*,scripts,native}/**/*.test.{ts,tsx,mjs}'],
          exclude: [...configDefaults.exclude, DATABASE_TESTS],
        },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: [DATABASE_TESTS],
          // Optimising the database's WebAssembly costs more than it saves in so short a life.
          execArgv: ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'],
          globalSetup: 'server/src/testing/global-setup.ts',
        },
      },
      { extends: true, test: { name: 'api', include: ['e2e/api/**/*.test.ts'], testTimeout: 300_000 } },
    ],
  },
});
