import { mergeConfig, type Rolldown, type UserConfig } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { checks, fromRoot, pageConfig } from './vite.pages.ts'

const LOCALE = /[\\/]locales[\\/](\w+)\.json/

/** All the code is one file and each language another, so that an open page needs no server. */
const groups = [{ name: (id: string) => LOCALE.exec(id)?.[1] ?? 'app' }]

/** Servers disagree on whether a .gz file is to be unzipped on its way, so the shark's are not named so. */
const assetFileNames = ({ names }: Rolldown.PreRenderedAsset): string =>
  `assets/[name]-[hash]${names[0]?.endsWith('.gz') ? '.bin' : '[extname]'}`

/** What one phone has no use for. Each stand-in says why. */
const alias = [
  { find: /^(unhomoglyph|\.\/rudeness)$/, replacement: fromRoot('src/pocket/any-name.ts') },
  { find: './formats/index', replacement: fromRoot('src/main/engine/formats/casual-only.ts') },
]

const serviceWorker = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Rattlecup Pocket',
    short_name: 'Rattlecup',
    description: 'Liar’s Dice and Bash on one phone',
    theme_color: '#5c1d2b',
    background_color: '#5c1d2b',
    icons: [192, 512].map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}', '**/*-core-*.woff2'],
    // The shark's tables, and the fonts of other alphabets, are kept once they have been wanted.
    runtimeCaching: [
      { urlPattern: /\.(bin|woff2)$/, handler: 'CacheFirst', options: { cacheName: 'rattlecup' } },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  },
})

/** A static folder that works under any path. */
export function pocketConfig(target: string[]): UserConfig {
  return mergeConfig(pageConfig('pocket', 'assets'), {
    base: './',
    plugins: [serviceWorker],
    resolve: { alias },
    worker: { format: 'es', rolldownOptions: { checks, output: { assetFileNames } } },
    build: {
      target,
      // These two warn of what `groups` is for.
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        output: { assetFileNames, codeSplitting: { groups } },
      },
    },
  })
}
