import { defineConfig } from '@playwright/test';
import { LAUNCH } from './tests/browser/support/launch.ts';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: Number(process.env.BROWSER_WORKERS ?? 2),
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: LAUNCH, actionTimeout: 20_000 },
});
