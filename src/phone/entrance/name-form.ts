import { computed, onBeforeUnmount, ref, watch, watchEffect, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { useForcedDark } from '../device/forced-dark'
import { useSensor } from '../motion/sensor'
import { useJoining, type Joining } from '../parts/joining'
import { useEntrance } from '../stores/entrance'
import { useOwnPlayers } from '../stores/own-players'
import { usePreferences } from '../stores/preferences'
import { useSession } from '../stores/session'
import { useSheets } from '../stores/sheets'
import { isNameHeld, openEntrance, setWords, type Entrance } from './entrance'

export const PROBLEM_ID = 'name-problem'

/** Gives the form what it would have from the app's frame, which it lies outside. */
function useFrame(entrance: Entrance): void {
  const { root } = entrance
  const store = useEntrance()
  const sheets = useSheets()
  const preferences = usePreferences()
  const forcedDark = useForcedDark()

  root.classList.add('scale-phone')
  watchEffect(() => {
    root.hidden = sheets.current !== null
    root.classList.toggle('forced-dark', forcedDark.value)
    root.classList.toggle('large', preferences.largeText)
    store.shown = root.hidden ? null : entrance
  })
}

/** Works the name form for as long as the calling component lives, from wherever the guest has got to. */
export function useNameForm(): {
  entrance: Entrance
  joining: Joining
  returning: ComputedRef<boolean>
} {
  const { t } = useI18n()
  const { room } = useHub()
  const session = useSession()
  const own = useOwnPlayers()
  const store = useEntrance()
  const entrance = openEntrance({ label: t('join.name') })
  const { form, field, button } = entrance
  const name = ref((field.value ||= store.draft))
  const joining = useJoining(name)
  /** The name in the field is the one that this phone last played under. */
  const returning = computed(() => name.value !== '' && name.value === session.knownAs)
  const place = computed(() => room.value?.venueName || t('lobby.room', { code: session.code }))

  useFrame(entrance)
  // The field may have had the focus before anything was listening.
  useSensor().typedIn = true
  field.oninput = () => (name.value = field.value)
  form.onsubmit = (event) => {
    event.preventDefault()
    void joining.ask()
  }
  if (isNameHeld(entrance)) void joining.ask()

  watchEffect(() => {
    const { action, status, problem } = joining
    setWords(entrance, {
      place: place.value,
      label: returning.value ? t('join.back') : t('join.name'),
      button: action,
      status,
    })
    button.hidden = !action
    field.setAttribute('aria-invalid', String(Boolean(problem)))
    if (problem) field.setAttribute('aria-describedby', PROBLEM_ID)
    else field.removeAttribute('aria-describedby')
  })
  watch(
    () => session.knownAs,
    (known) => (name.value = field.value ||= known),
    { immediate: true },
  )
  onBeforeUnmount(() => {
    store.close()
    if (own.players.length > 0) store.draft = ''
  })

  return { entrance, joining, returning }
}
