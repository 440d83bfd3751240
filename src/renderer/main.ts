import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { preferredLanguage } from '#shared/languages'
import { HOST_WORDS } from '#ui/host/words'
import { createTranslator } from '#ui/i18n/translator'
import { guardInput } from '#ui/input/guard'
import { PARTY_WORDS } from '#ui/party/words'
import { createSound } from '#ui/sound/sound'
import '#ui/kit/kit.css'
import Tv from './Tv.vue'
import './tv.css'

async function start(): Promise<void> {
  guardInput(window)
  const translator = await createTranslator(
    preferredLanguage(navigator.languages),
    import.meta.glob('./**/locales/*.json', { import: 'default' }),
    document.documentElement,
    HOST_WORDS,
    PARTY_WORDS,
  )
  const sound = createSound({
    storage: () => localStorage,
    gestures: window,
    AudioContext: window.AudioContext,
  })
  createApp(Tv).use(createPinia()).use(translator).use(sound).mount('#app')
}

void start()
