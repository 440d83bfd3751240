import { defineConfig } from 'vite'
import { vuePlugins } from './vite.pages.ts'

export default defineConfig({ plugins: vuePlugins() })
