import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/lib/chromium.js'

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // Each test has a hub of its own, and spends much of its time waiting.
  fullyParallel: true,
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine makes a test slow and not wrong.
  timeout: 360_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 40_000, screenshot: 'only-on-failure' },
})
