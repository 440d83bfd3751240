import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import type { GameMessage } from '#shared/protocol/game'
import type { HostDesk, RoomMessage } from '#shared/protocol/room'
import type { Hub } from '../connection/hub'
import { useSender, type Sender } from './sender'

export type HostRoom = RoomMessage & { readonly desk: HostDesk }

/** What every host control is given. */
export interface Host extends Sender {
  readonly hub: Hub
  readonly room: Readonly<Ref<HostRoom>>
  /** The game in progress in a living room. A tournament's tables are run from the desk. */
  readonly liveGame: Readonly<Ref<GameMessage | undefined>>
  /** True on the TV, where a list is paged because nothing may scroll. */
  readonly wide: Readonly<Ref<boolean>>
  /** Tells the page that the controls can be put away. */
  done(): void
}

const HOST: InjectionKey<Host> = Symbol('host')

/** Whoever calls this shows the `refusal` and a `PendingQuestion`, as `HostFrame` does. */
export function provideHost(hub: Hub, page: Pick<Host, 'wide' | 'done'>): Host {
  const host: Host = {
    ...page,
    ...useSender(hub),
    hub,
    // Rights can be taken back at any moment, so controls on their way out keep the last room they had.
    room: computed((last) => (hub.room.value?.desk ? hub.room.value : last) as HostRoom),
    liveGame: computed(() =>
      hasVenueEvent(hub.room.value)
        ? undefined
        : [...hub.games.value.values()].find(({ phase }) => phase !== 'over'),
    ),
  }
  provide(HOST, host)
  return host
}

export function useHost(): Host {
  const host = inject(HOST)
  if (!host) throw new Error('A host control is outside HostFrame')
  return host
}
