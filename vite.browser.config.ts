import { defineConfig, mergeConfig } from 'vite'
import { earlyEntrance } from './vite.entrance.ts'
import { pageConfig } from './vite.pages.ts'
import { pocketConfig } from './vite.pocket.ts'

const target = ['safari15', 'chrome87']

/** The locale folders that src/phone/words.ts starts with. They are one file for each language. */
const FIRST_WORDS = /src[\\/](?:ui|phone|phone[\\/]table)[\\/]locales[\\/](\w+)\.json/

const groups = [
  { name: (id: string) => FIRST_WORDS.exec(id)?.[1] },
  // One file compresses better than the ten into which it would be cut for the lazy parts' sake.
  { name: 'app', tags: ['$initial'] },
]

// The pages that phones open. scripts/build.js names one as the mode.
export default defineConfig(({ mode }) => {
  if (mode === 'pocket') return pocketConfig(target)
  if (mode === 'desk') return mergeConfig(pageConfig('desk', 'desk-assets'), { build: { target } })
  return mergeConfig(pageConfig('phone', 'assets'), {
    plugins: [earlyEntrance(target)],
    build: { target, rolldownOptions: { output: { codeSplitting: { groups } } } },
  })
})
