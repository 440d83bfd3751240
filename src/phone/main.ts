import '#ui/kit/kit.css'
import './phone.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { HUB } from '#ui/connection/hub'
import { createTranslator } from '#ui/i18n/translator'
import { guardInput } from '#ui/input/guard'
import App from './App.vue'
import { createPhoneSound } from './device/sound'
import { useEntrance } from './stores/entrance'
import { usePreferences } from './stores/preferences'
import { useSession } from './stores/session'
import { FIRST_WORDS } from './words'

async function start(): Promise<void> {
  guardInput(window)
  const pinia = createPinia()
  const app = createApp(App).use(pinia)
  // The session connects at once, so the hub answers while the words are still on their way.
  app.provide(HUB, useSession(pinia).hub)
  const { language } = usePreferences(pinia)
  app.use(await createTranslator(language, FIRST_WORDS, document.documentElement))
  app.use(createPhoneSound(pinia)).mount('#app')
  // The hub may already have turned away a guest who was typing a name.
  const entrance = useEntrance(pinia)
  if (!entrance.shown) entrance.close()
}

void start()
