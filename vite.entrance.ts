import { readFileSync } from 'node:fs'
import { build, type Plugin, type Rolldown } from 'vite'
import { EARLY_KEYS } from './src/phone/entrance/early-words.ts'
import { LANGUAGES } from './src/shared/languages.ts'
import { checks, fromRoot } from './vite.pages.ts'

/** The tags by which Vite has the page load the app. */
const APP_TAG = /<(?:script|link) [^>]*"(\/assets\/[^"]+\.(?:js|css))"[^>]*>(?:<\/script>)?/g

function earlyWords(language: string): Record<string, string> {
  const file = fromRoot(`src/phone/locales/${language}.json`)
  const messages = JSON.parse(readFileSync(file, 'utf8'))
  return Object.fromEntries(
    EARLY_KEYS.map((key) => [key, key.split('.').reduce((tree, name) => tree[name], messages)]),
  )
}

async function earlyScript(appFiles: readonly string[], target: string[]): Promise<string> {
  const words = Object.fromEntries(LANGUAGES.map((language) => [language, earlyWords(language)]))
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { EARLY_WORDS: JSON.stringify(words), APP_FILES: JSON.stringify(appFiles) },
    build: {
      write: false,
      target,
      modulePreload: false,
      rolldownOptions: {
        input: fromRoot('src/phone/entrance/early.ts'),
        output: { format: 'iife' },
        // It shares a file with code that needs Vue.
        treeshake: { moduleSideEffects: false },
        checks,
      },
    },
  })) as Rolldown.RolldownOutput
  return output[0].code.trim()
}

/** Makes the phone's page show its name form with no further request, and then load the app itself. */
export function earlyEntrance(target: string[]): Plugin {
  return {
    name: 'early-entrance',
    transformIndexHtml: {
      order: 'post',
      async handler(html) {
        const files = [...html.matchAll(APP_TAG)].flatMap(([, file]) => file ?? [])
        const script = await earlyScript(files, target)
        return html
          .replace(APP_TAG, '')
          .replace('</body>', () => `<script>${script}</script></body>`)
      },
    },
  }
}
