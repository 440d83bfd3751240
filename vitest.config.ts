import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { vuePlugins } from './vite.pages.ts'

const project = (test: TestProjectInlineConfiguration['test']) => ({ extends: true as const, test })

const components = 'tests/**/*.dom.test.ts'
const arena = 'tests/bots/{arena,solver}.test.ts'
const load = 'tests/hub/{capacity,chaos,slow-readers,venue}.test.ts'
const packaging = 'tests/packaging/*.test.ts'

const settings = {
  // A link that is followed changes the address and loads nothing.
  navigation: { disableMainFrameNavigation: true },
  device: { prefersReducedMotion: 'reduce' },
}

// From Node 25, Node's own `localStorage` would hide happy-dom's. Node 20 does not know the flag.
const withoutNodeStorage = ['--no-experimental-webstorage'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
)

export default defineConfig({
  plugins: vuePlugins(),
  test: {
    // Each is a stage of `npm test`.
    projects: [
      project({
        name: 'unit',
        include: ['tests/**/*.test.ts'],
        exclude: [components, arena, load, packaging],
      }),
      project({
        name: 'components',
        include: [components],
        environment: 'happy-dom',
        execArgv: withoutNodeStorage,
        // Loading the pages takes about as long as testing them, and each worker would do it.
        maxWorkers: 1,
        sequence: { groupOrder: 1 },
        environmentOptions: { happyDOM: { settings } },
      }),
      project({ name: 'arena', include: [arena] }),
      project({ name: 'load', include: [load] }),
      project({ name: 'packaging', include: [packaging] }),
    ],
    setupFiles: 'tests/support/seed.ts',
    // Files share workers, so that the app is loaded once and not for every file.
    isolate: false,
    unstubGlobals: true,
    unstubEnvs: true,
    // Keeps compiled files from one run to the next.
    experimental: { fsModuleCache: true },
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Generous, so that a busy machine makes a test slow and not wrong.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
})
