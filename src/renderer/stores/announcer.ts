import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useSound } from '#ui/sound/sound'
import { stored } from '#ui/stored'

/** Reads the game aloud in one of the system's own voices, once it has been turned on. */
export const useAnnouncer = defineStore('announcer', () => {
  const sound = useSound()
  const speech = 'speechSynthesis' in window ? window.speechSynthesis : undefined
  const on = stored(() => localStorage, 'announcer', false)
  const languages = ref<string[]>([])

  // A voice that lives on a server would send the guests' names out of the room.
  const localVoices = (): SpeechSynthesisVoice[] =>
    speech?.getVoices().filter((voice) => voice.localService) ?? []

  function listVoices(): void {
    languages.value = localVoices().map((voice) => voice.lang.slice(0, 2))
  }

  function say(text: string, language: string): void {
    const voices = localVoices().filter((each) => each.lang.startsWith(language))
    const voice = voices.find((each) => each.default) ?? voices[0]
    if (!on.value || sound.silent.value || !voice) return
    const line = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      volume: sound.volume.value,
    })
    // A queue would fall behind a quick table.
    speech?.cancel()
    speech?.speak(line)
  }

  if (speech) speech.onvoiceschanged = listVoices
  listVoices()

  return { on, languages, say }
})

/** Has the announcer say each new line. */
export function useSpoken(line: () => string | null): void {
  const announcer = useAnnouncer()
  const { locale } = useI18n()
  watch(line, (text) => text && announcer.say(text, locale.value), { immediate: true })
}
