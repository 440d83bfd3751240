import { fileURLToPath } from 'node:url'
import vueI18n from '@intlify/unplugin-vue-i18n/vite'
import vue from '@vitejs/plugin-vue'
import type { Plugin, PluginOption, UserConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'

export const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** On a slow laptop the first start would otherwise print a table of plugin timings. */
export const checks = { bundlerTimings: false }

/**
 * Vue, with messages compiled at build time so that no page carries the message compiler.
 * vue-i18n stays at 11.1: from 11.2 it keeps all of Vue in the bundle, and the fix needs Node 22.
 */
export function vuePlugins(): PluginOption[] {
  // Not an absolute pattern, which a folder named "rattlecup (1)" would break.
  return [
    vue(),
    vueI18n({ include: '**/src/**/locales/*.json', dropMessageCompiler: true, fullInstall: false }),
  ]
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
export function pageConfig(
  page: 'renderer' | 'phone' | 'desk' | 'pocket',
  assetsDir: string,
): UserConfig {
  return {
    root: fromRoot(`src/${page}`),
    envPrefix: 'RATTLECUP_POCKET_URL',
    define: { __VUE_OPTIONS_API__: false },
    plugins: [
      vuePlugins(),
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
