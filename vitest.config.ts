import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    env: { ORT_DISABLE_TELEMETRY: '1' },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{shared,server,omr,shell,mf-*,scripts}/**/*.test.{ts,tsx,mjs}'] },
      },
    ],
  },
});
