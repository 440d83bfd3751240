import '#ui/kit/kit.css'
import './phone.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { HUB } from '#ui/connection/hub'
import { createTranslator } from '#ui/i18n/translator'
import { guardInput } from '#ui/input/guard'
import { createSound } from '#ui/sound/sound'
import App from './App.vue'
import { useEntrance } from './stores/entrance'
import { useTabHistory } from './stores/tab-history'
import { usePreferences } from './stores/preferences'
import { useSession } from './stores/session'

async function start(): Promise<void> {
  guardInput(window)
  const pinia = createPinia()
  const app = createApp(App).use(pinia)
  // The session connects at once, so the hub answers while the words are still on their way.
  app.provide(HUB, useSession(pinia).hub)
  const words = import.meta.glob(['./locales/*.json', './table/locales/*.json'], {
    import: 'default',
  })
  app
    .use(await createTranslator(usePreferences(pinia).language, words, document.documentElement))
    .use(
      createSound({
        storage: () => useTabHistory(pinia).storage,
        gestures: window,
        AudioContext: window.AudioContext,
      }),
    )
    .mount('#app')
  // The hub may already have turned away a guest who was typing a name.
  const entrance = useEntrance(pinia)
  if (!entrance.shown) entrance.close()
}

void start()
