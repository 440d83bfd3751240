import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { LIMITS } from '#shared/limits'
import type { RoomMessage } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import { storedOnPhone } from './stored-on-phone'

type News = 'gained' | 'passed' | 'crowd' | 'venue'

interface Seen {
  /** Empty while the phone has no player. */
  readonly night: string
  readonly hosting: boolean
  readonly full: boolean
}

function seenIn({ night, yours, desk, players }: RoomMessage): Seen {
  return {
    night: yours.length > 0 ? night : '',
    hosting: desk !== null,
    full: players.length >= LIMITS.table,
  }
}

// A phone in a crowd is not sent the roster, so it goes by how full the room was just before.
function whyLost(room: RoomMessage, before: Seen): News {
  if (!room.venue) return 'passed'
  return before.full && !hasVenueEvent(room) ? 'crowd' : 'venue'
}

const NOTHING: Seen = { night: '', hosting: false, full: false }

/** What a seated guest must be told when the host's controls come to this phone, or leave it. */
export const useHostRightsNews = defineStore('host-rights-news', () => {
  const { room } = useHub()
  // Stored, so that a phone that was asleep at the time is still told.
  const seen = storedOnPhone('rights', NOTHING, (value) => value instanceof Object)
  const news = ref<News | null>(null)

  watch(
    room,
    (now) => {
      if (!now) return
      const before = seen.value
      const { night, hosting } = (seen.value = seenIn(now))
      if (!night || night !== before.night) news.value = null
      else if (hosting !== before.hosting) news.value = hosting ? 'gained' : whyLost(now, before)
    },
    { immediate: true },
  )

  return { news }
})
