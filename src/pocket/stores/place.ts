import { defineStore } from 'pinia'
import { watchEffect } from 'vue'
import { GAME_IDS, type GameId } from '#shared/games/index'
import { useSheets } from '../../phone/stores/sheets'
import { storedOnPhone } from '../../phone/stores/stored-on-phone'
import { useTabHistory } from '../../phone/stores/tab-history'

/** A game's name is its bare cup. */
type Place = 'home' | 'table' | GameId

const PLACES: readonly unknown[] = ['home', 'table', ...GAME_IDS]

/** Which part of Pocket is open. It reopens there, and Back leads home. */
export const usePlace = defineStore('place', () => {
  const current = storedOnPhone<Place>('pocket.place', 'home', (it) => PLACES.includes(it))
  const sheets = useSheets()
  const history = useTabHistory()

  function go(place: Place): void {
    sheets.close()
    current.value = place
  }

  function goBack(): boolean {
    const wasAway = current.value !== 'home'
    go('home')
    return wasAway
  }

  watchEffect(() => {
    if (current.value !== 'home' && !sheets.current) history.catchBack(goBack)
  })

  return { current, go }
})
