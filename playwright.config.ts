import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/lib/chromium.js'

const crawl = '**/double-tap.spec.ts'

export default defineConfig({
  testDir: 'tests/e2e',
  // Each is a stage of `npm test`. A run empties its output folder, and two may run at once.
  projects: [
    {
      name: 'browser',
      testMatch: '**/*.spec.ts',
      testIgnore: crawl,
      outputDir: 'test-results/browser',
    },
    { name: 'crawl', testMatch: crawl, outputDir: 'test-results/crawl' },
  ],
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
