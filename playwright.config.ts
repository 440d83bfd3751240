import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/lib/chromium.js'

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // Each test has a hub of its own, and spends much of its time waiting.
  fullyParallel: true,
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 20_000, screenshot: 'only-on-failure' },
})
