import { defineConfig, mergeConfig } from 'vite'
import { pageConfig } from './vite.pages.ts'

// The two pages that phones open. scripts/build.js names one as the mode.
export default defineConfig(({ mode }) =>
  mergeConfig(mode === 'desk' ? pageConfig('desk', 'desk-assets') : pageConfig('phone', 'assets'), {
    build: { target: ['safari15', 'chrome87'] },
  }),
)
