import { defineConfig } from '@playwright/test';
import suite from '../playwright.config';

export default defineConfig(suite, { testDir: '.', testMatch: '*.bench.ts', timeout: 300_000, workers: 1, retries: 0 });
