import { defineConfig } from '@playwright/test';
import suite from '../playwright.config';

export default defineConfig(suite, {
  testMatch: 'record.ts',
  retries: 0,
  timeout: 600_000,
  use: { actionTimeout: 15_000 },
});
