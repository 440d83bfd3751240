import { computed, type Component, type ComputedRef } from 'vue'
import { useHub } from '#ui/connection/hub'
import { usePhoneHolder } from '../phone/stores/phone-holder'
import TableScreen from '../phone/table/TableScreen.vue'
import { bareCupOf } from './games/index'
import HomeScreen from './screens/HomeScreen.vue'
import OtherTabScreen from './screens/OtherTabScreen.vue'
import PickUpScreen from './screens/PickUpScreen.vue'
import ResultScreen from './screens/ResultScreen.vue'
import SetUpScreen from './screens/SetUpScreen.vue'
import { usePlace } from './stores/place'
import { useTable } from './stores/table'

export function useScreen(): ComputedRef<Component> {
  const { status } = useHub()
  const holder = usePhoneHolder()
  const place = usePlace()
  const table = useTable()

  return computed(() => {
    if (status.value === 'replaced') return OtherTabScreen
    if (place.current === 'home') return HomeScreen
    if (place.current !== 'table') return bareCupOf(place.current)
    if (table.live) return table.putAway ? PickUpScreen : TableScreen
    return holder.game?.winner ? ResultScreen : SetUpScreen
  })
}
