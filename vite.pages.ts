import { fileURLToPath } from 'node:url'
import vueI18n from '@intlify/unplugin-vue-i18n/vite'
import vue from '@vitejs/plugin-vue'
import type { Plugin, PluginOption, UserConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'

export const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** On a slow laptop the first start would otherwise print a table of plugin timings. */
export const checks = { bundlerTimings: false }

/** Vue, with messages compiled at build time so that no page carries the message compiler. */
export function vuePlugins(): PluginOption[] {
  // Not an absolute pattern, which a folder named "rattlecup (1)" would break.
  return [vue(), vueI18n({ include: '**/src/**/locales/*.json', dropMessageCompiler: true })]
}

// vue-i18n probes Vue's namespace for an export of Vue 3.6, which keeps all of Vue in the bundle.
const shakeVue: Plugin = {
  name: 'shake-vue',
  apply: 'build',
  transform: {
    filter: { id: /vue-i18n\.runtime/ },
    handler: (code) => code.replace('key in Vue', 'false').replace('Vue[key]', 'null'),
  },
}

const ownPreload: Plugin = {
  name: 'own-preload',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /vite\/preload-helper\.js$/ },
    handler: () => fromRoot('src/ui/preload.ts'),
  },
}

/** What the pages' builds share. Each has its own assets folder, as one origin serves all. */
export function pageConfig(page: 'renderer' | 'phone' | 'desk', assetsDir: string): UserConfig {
  return {
    root: fromRoot(`src/${page}`),
    define: { __VUE_OPTIONS_API__: false },
    plugins: [
      vuePlugins(),
      shakeVue,
      ownPreload,
      // Both, because browsers do not ask for Brotli over plain HTTP.
      compression({ algorithms: ['gzip', 'brotliCompress'], logLevel: 'silent' }),
    ],
    build: {
      outDir: fromRoot(`out/${page}`),
      emptyOutDir: true,
      assetsDir,
      minify: true,
      modulePreload: {
        polyfill: false,
        // Vite lists no file for a chunk that imports nothing, such as a language.
        resolveDependencies: (file, files, { hostType }) =>
          hostType === 'js' ? [...new Set([file, ...files])] : files,
      },
      cssTarget: ['safari15', 'chrome87'],
      // The content security policy allows no font from a data: address.
      assetsInlineLimit: 0,
      rolldownOptions: { checks },
    },
  }
}
