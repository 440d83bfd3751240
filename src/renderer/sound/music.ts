import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, defineComponent, onScopeDispose, watch } from 'vue'
import { useSound } from '#ui/sound/sound'
import { stored } from '#ui/stored'
import { useReveal } from '#ui/table-clock'
import { useNight } from '../stores/night'
import { createBand, TICK_MS } from './band'
import { musicCue, tensionOf } from './cue-sheet'
import { lobbyBar } from './score/lobby'
import type { Piece } from './score/notes'
import { pulseBar } from './score/pulse'
import { STINGS } from './score/stings'

export const useMusicSwitch = defineStore('music', () => ({
  on: stored(() => localStorage, 'music', true),
}))

function useMusic(table: () => number): void {
  const sound = useSound()
  const night = useNight()
  const music = useMusicSwitch()

  const game = computed(() => (night.room?.venue ? undefined : night.games.get(table())))
  const { beat } = useReveal(() => game.value)
  const cue = computed(() => musicCue(night.room, game.value, beat.value))
  const band = computed(() => {
    const output = sound.output.value
    return output && createBand(output.context, output)
  })
  const heard = computed(
    () =>
      cue.value !== null &&
      music.on &&
      sound.unlocked.value &&
      !sound.silent.value &&
      night.hub.status.value === 'online',
  )

  const pieces: Record<'lobby' | 'pulse', Piece> = {
    lobby: lobbyBar,
    pulse: (bar) => pulseBar(bar, game.value ? tensionOf(game.value) : 0),
  }

  watch(
    [heard, () => cue.value?.piece],
    ([on, piece]) => (on ? band.value?.play(piece ? pieces[piece] : null) : band.value?.stop()),
    { immediate: true },
  )

  // A sting marks a beat as it begins: not a page that loads during one, nor the end of a pause.
  watch(
    () => game.value && (beat.value ?? game.value.phase),
    (_, before) => {
      const sting = cue.value?.sting
      if (sting && before && heard.value) band.value?.sting(STINGS[sting])
    },
  )

  useIntervalFn(() => {
    if (!heard.value) return
    band.value?.duck('speechSynthesis' in window && speechSynthesis.speaking)
    band.value?.tick()
  }, TICK_MS)
  onScopeDispose(() => band.value?.stop())
}

/** Has the band follow the night at this table. It draws nothing. */
export const Music = defineComponent(
  (props: { table: number }) => {
    useMusic(() => props.table)
    return () => null
  },
  { props: ['table'] },
)
