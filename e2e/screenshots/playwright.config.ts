import { defineConfig } from '@playwright/test';
import { LANGUAGES } from '@stavelight/shared/contract';
import suite from '../playwright.config';

export default defineConfig(suite, {
  testDir: '.',
  testMatch: '*.shots.ts',
  // One after the other and by name: the social cards come last, because they show the screenshots.
  workers: 1,
  retries: 0,
  projects: LANGUAGES.map((language) => ({ name: language })),
  use: {
    viewport: { width: 360, height: 700 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    timezoneId: 'UTC',
    // Without it, a film has one pixel for each CSS pixel.
    launchOptions: { ...suite.use?.launchOptions, args: ['--force-device-scale-factor=2'] },
  },
});
