import { defineConfig } from 'electron-vite'
import { mergeConfig, type Plugin } from 'vite'
import { checks, fromRoot, pageConfig } from './vite.pages.ts'

const input = {
  index: fromRoot('src/main/index.ts'),
  cli: fromRoot('src/main/cli.ts'),
  'bot-worker': fromRoot('src/main/bots/worker.ts'),
}

// electron-vite assumes a page opened from a file, but the hub serves this one at /tv.
const servedFromRoot: Plugin = { name: 'served-from-root', config: () => ({ base: '/' }) }

// An installed app runs the bots' thread from outside its archive, away from the app's package.json.
const declaredModules: Plugin = {
  name: 'declared-modules',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "module" }\n' })
  },
}

// scripts/build.js builds one part at a time.
const part = process.env.RATTLECUP_BUILD

export default defineConfig({
  main:
    part === 'tv'
      ? undefined
      : {
          plugins: [declaredModules],
          build: { target: 'node20', rolldownOptions: { input, checks } },
        },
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
