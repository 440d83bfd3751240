import '#ui/kit/kit.css'
import '../phone/phone.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { HUB } from '#ui/connection/hub'
import { createTranslator } from '#ui/i18n/translator'
import { guardInput } from '#ui/input/guard'
import { createPhoneSound } from '../phone/device/sound'
import { usePreferences } from '../phone/stores/preferences'
import { FIRST_WORDS } from '../phone/words'
import App from './App.vue'
import TooOld from './screens/TooOld.vue'
import { useNight } from './stores/night'

const WORDS = import.meta.glob(['./locales/*.json', '../ui/host/game/locales/*.json'], {
  import: 'default',
})

/** The engine is written for Node 20, and these are the newest things that it uses. */
const runsEngine = 'toSorted' in Array.prototype && 'Segmenter' in Intl

async function start(): Promise<void> {
  guardInput(window)
  const pinia = createPinia()
  const app = createApp(runsEngine ? App : TooOld).use(pinia)
  const { language } = usePreferences(pinia)
  app.use(await createTranslator(language, WORDS, document.documentElement, FIRST_WORDS))
  if (runsEngine) app.provide(HUB, useNight(pinia).hub)
  app.use(createPhoneSound(pinia)).mount('#app')
}

void start()
