import { mergeConfig } from 'vite'
import { pageConfig } from './vite.pages.ts'

export default mergeConfig(pageConfig('phone', 'assets'), {
  build: { target: ['safari15', 'chrome87'] },
})
