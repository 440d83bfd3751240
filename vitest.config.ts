import { defineConfig } from 'vitest/config'
import { vuePlugins } from './vite.pages.ts'

export default defineConfig({
  plugins: vuePlugins(),
  test: {
    include: ['tests/**/*.test.ts'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Generous, so that a busy machine makes a test slow and not wrong.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
})
