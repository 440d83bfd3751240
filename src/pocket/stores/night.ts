import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { markRaw, ref } from 'vue'
import type { Clock, Engine, Snapshot } from '#main/engine/index'
import { createLocalHub } from '../local-hub'
import { random } from '../random'
import { readSavedGame, SAVED_GAME, SET_ASIDE, writeSavedGame } from '../saved-game'
import { useShark } from './shark'

const clock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds)
    return () => clearTimeout(timer)
  },
}

function savedText(): string | null {
  try {
    return localStorage.getItem(SAVED_GAME)
  } catch {
    return null
  }
}

/** The engine's night, which is saved after every step. The tab that opened it last plays it. */
export const useNight = defineStore('night', () => {
  const tab = random(2 ** 32)
  /** Whether the latest step was saved. */
  const saving = ref(true)
  /** There was a saved game that could not be read. */
  const unread = ref(false)
  let lastText = savedText()

  function store(key: string, text: string): boolean {
    try {
      localStorage.setItem(key, text)
      return true
    } catch {
      return false
    }
  }

  function load(): Snapshot {
    const records = lastText === null ? {} : readSavedGame(lastText)
    if (records) return records
    unread.value = true
    store(SET_ASIDE, lastText ?? '')
    return {}
  }

  /** A tab that was frozen hears nothing of another, so it also looks as it wakes and before it saves. */
  function giveWayToOtherTab(): boolean {
    const taken = ![null, lastText].includes(savedText())
    if (taken) hub.disconnect()
    return taken
  }

  function save(engine: Engine): void {
    if (giveWayToOtherTab()) return
    const text = writeSavedGame(engine, tab)
    saving.value = store(SAVED_GAME, text)
    if (saving.value) lastText = text
  }

  const hub = createLocalHub({ saved: load(), clock, random, bots: useShark().bots, changed: save })
  hub.connect()
  useEventListener('storage', giveWayToOtherTab)
  useEventListener(document, 'visibilitychange', () => {
    // Any step ends a night that has gone idle, which must not be left to the first tap.
    if (!giveWayToOtherTab()) void hub.send({ type: 'configure' })
  })

  return { hub: markRaw(hub), saving, unread }
})
