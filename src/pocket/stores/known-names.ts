import { defineStore } from 'pinia'
import * as v from 'valibot'
import { computed, watch } from 'vue'
import { Look } from '#main/engine/index'
import { useOwnPlayers } from '../../phone/stores/own-players'
import { storedOnPhone } from '../../phone/stores/stored-on-phone'

/** Past this many, whoever played longest ago is forgotten. */
const KEPT = 40

const Known = v.array(v.object({ name: v.string(), look: Look }))
type Known = v.InferOutput<typeof Known>

/** Who has played on this phone, latest first, with the cup that each had. */
export const useKnownNames = defineStore('known-names', () => {
  const own = useOwnPlayers()
  const known = storedOnPhone<Known>('pocket.names', [], (value) => v.is(Known, value))

  const seated = computed(() => own.players.map(({ name, look }) => ({ name, look })))
  const away = computed(() =>
    known.value.filter(({ name }) => !seated.value.some((it) => it.name === name)),
  )

  watch(
    () => JSON.stringify(seated.value),
    () => (known.value = [...seated.value, ...away.value].slice(0, KEPT)),
    { immediate: true },
  )

  return {
    away,
    lookOf: (name: string) => known.value.find((it) => it.name === name)?.look,
    forgetAway: () => void (known.value = seated.value),
  }
})
