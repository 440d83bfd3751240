import { computed, type Component, type ComputedRef } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { useHub } from '#ui/connection/hub'
import { downloadAhead, PartyScreen, ResultScreen, RoundsPart, SeatingScreen } from '../lazy-parts'
import { usePhoneHolder } from '../stores/phone-holder'
import { useOwnPlayers } from '../stores/own-players'
import { useSession } from '../stores/session'
import TableScreen from '../table/TableScreen.vue'
import CodeScreen from './CodeScreen.vue'
import ConnectingScreen from './ConnectingScreen.vue'
import JoinScreen from './JoinScreen.vue'
import LobbyScreen from './LobbyScreen.vue'
import ShutOutScreen from './ShutOutScreen.vue'
import TournamentScreen from './TournamentScreen.vue'

export function useScreen(): ComputedRef<Component> {
  const hub = useHub()
  const session = useSession()
  const own = useOwnPlayers()
  const holder = usePhoneHolder()
  downloadAhead({ revealing: () => holder.game?.phase === 'reveal', shared: () => holder.shared })

  return computed(() => {
    const [status, refusal, room] = [hub.status.value, hub.refusal.value, hub.room.value]
    if (status === 'idle') return session.moving ? ConnectingScreen : CodeScreen
    if (refusal === 'wrong-room' || refusal === 'too-many-tries') return CodeScreen
    if (refusal === 'moved') return ConnectingScreen
    if (status === 'replaced' || status === 'refused' || own.loss) return ShutOutScreen
    // A newcomer can be typing a name while the connection opens.
    if (!room) return session.stranger ? JoinScreen : ConnectingScreen
    if (own.players.length === 0) return session.moving ? ConnectingScreen : JoinScreen
    if (room.seating) return SeatingScreen
    if (holder.game && holder.game.phase !== 'over') return TableScreen
    if (room.rounds) return RoundsPart
    if (room.event) return PartyScreen
    if (hasVenueEvent(room)) return TournamentScreen
    return holder.game?.story?.places.length ? ResultScreen : LobbyScreen
  })
}
