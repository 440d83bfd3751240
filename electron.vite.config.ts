import { existsSync } from 'node:fs'
import { defineConfig } from 'electron-vite'
import { mergeConfig, type Plugin } from 'vite'
import { fromRoot, pageConfig } from './vite.pages.ts'

const input = Object.fromEntries(
  Object.entries({
    index: fromRoot('src/main/index.ts'),
    cli: fromRoot('src/main/cli.ts'),
    'bot-worker': fromRoot('src/main/bots/worker.ts'),
  }).filter(([name, file]) =>
    existsSync(name === 'bot-worker' ? file : fromRoot('src/main/app.ts')),
  ),
)

// electron-vite assumes a page opened from a file, but the hub serves this one at several routes.
const servedFromRoot: Plugin = { name: 'served-from-root', config: () => ({ base: '/' }) }

const part = process.env.RATTLECUP_BUILD

export default defineConfig({
  main:
    part === 'tv' || Object.keys(input).length === 0
      ? undefined
      : { build: { target: 'node20', rolldownOptions: { input } } },
  renderer:
    part === 'main'
      ? undefined
      : mergeConfig(pageConfig('renderer', 'tv-assets'), {
          plugins: [servedFromRoot],
          build: {
            // Older than Electron's Chromium, because smart TVs open this page too.
            target: 'chrome87',
            rolldownOptions: { input: fromRoot('src/renderer/index.html') },
          },
        }),
})
