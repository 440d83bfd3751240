import { createApp } from 'vue'
import { preferredLanguage } from '#shared/languages'
import { HOST_WORDS } from '#ui/host/words'
import { createTranslator } from '#ui/i18n/translator'
import { guardInput } from '#ui/input/guard'
import { ROUNDS_WORDS } from '#ui/rounds/words'
import { VENUE_WORDS } from '#ui/venue/words'
import './desk.css'
import DeskPage from './DeskPage.vue'
import PrintPage from './print/PrintPage.vue'

async function start(): Promise<void> {
  guardInput(window)
  // A new link pasted into this tab differs only in its fragment, which loads nothing by itself.
  addEventListener('hashchange', () => location.reload())
  const translator = await createTranslator(
    preferredLanguage(navigator.languages),
    import.meta.glob('./**/locales/*.json', { import: 'default' }),
    document.documentElement,
    HOST_WORDS,
    VENUE_WORDS,
    ROUNDS_WORDS,
  )
  createApp(location.pathname === '/print' ? PrintPage : DeskPage)
    .use(translator)
    .mount('#app')
}

void start()
