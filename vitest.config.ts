import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { vuePlugins } from './vite.pages.ts'

const project = (test: TestProjectInlineConfiguration['test']) => ({ extends: true as const, test })

const components = 'tests/**/*.dom.test.ts'

export default defineConfig({
  plugins: vuePlugins(),
  test: {
    projects: [
      project({ name: 'unit', include: ['tests/**/*.test.ts'], exclude: [components] }),
      project({
        name: 'components',
        include: [components],
        environment: 'happy-dom',
        // A link that is followed changes the address and loads nothing.
        environmentOptions: {
          happyDOM: { settings: { navigation: { disableMainFrameNavigation: true } } },
        },
        // These files share workers, so that the pages are loaded once and not for every file.
        isolate: false,
      }),
    ],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Keeps compiled files from one run to the next.
    experimental: { fsModuleCache: true },
    // Generous, so that a busy machine makes a test slow and not wrong.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
})
