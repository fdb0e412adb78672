import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const { CHROMIUM_PATH, PATH = '', CI } = process.env;
const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) =>
  PATH.split(delimiter).map((folder) => join(folder, name)),
);

export default defineConfig({
  testMatch: '**/*.spec.ts',
  testIgnore: 'api/**',
  // Each worker runs a server with its own database and recogniser.
  workers: 2,
  // Sound plays in real time, so a stalled machine can fail a test. One that needs the retry is listed as flaky.
  retries: 1,
  forbidOnly: Boolean(CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: CHROMIUM_PATH || onPath.find((path) => existsSync(path)) },
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    // A worker would take requests out of a test's sight, and copy the whole app each time. `offline/` allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    // Otherwise axe would measure the contrast of things that are still fading in.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
