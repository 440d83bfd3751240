import { LANGUAGES, preferredLanguage, type Language } from '#shared/languages'
import { languageTag } from '#ui/i18n/languages'
import { readSaved } from '../device/saved'
import { isStranger } from '../device/stranger'
import { roomInAddress } from '../device/urls'
import type { EarlyWords } from './early-words'
import { holdName, isNameHeld, openEntrance, setWords } from './entrance'

/** After this long without the app, a guest who is waiting is asked about the Wi-Fi. */
const SLOW_MS = 5000

/** Shows the name form to a guest who will surely need it, and says whether it did. */
export function showEarlyForm(languages: Readonly<Record<Language, EarlyWords>>): boolean {
  const code = roomInAddress()
  if (!code || !isStranger()) return false
  const chosen = readSaved('language')
  const language = LANGUAGES.find((it) => it === chosen) ?? preferredLanguage(navigator.languages)
  const words = languages[language]
  document.documentElement.lang = languageTag(language)
  const entrance = openEntrance({
    place: words['lobby.room'].replace('{code}', () => code),
    label: words['join.name'],
    button: words['join.sit'],
  })

  let advice = ''

  function showStatus(): void {
    setWords(entrance, { status: isNameHeld(entrance) ? words['link.connecting'] + advice : '' })
  }

  // Handlers and not listeners, so that the app's own take their place.
  entrance.field.oninput = showStatus
  entrance.form.onsubmit = (event) => {
    event.preventDefault()
    holdName(entrance)
    showStatus()
  }
  setTimeout(() => {
    advice = ` ${words['link.check-wifi']}`
    if (entrance.field.oninput === showStatus) showStatus()
  }, SLOW_MS)
  return true
}
