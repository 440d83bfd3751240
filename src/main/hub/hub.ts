import { X509Certificate } from 'node:crypto'
import type { Notice } from '#shared/protocol/room'
import type { Clock, Engine } from '../engine/index'
import { createCapacity } from './capacity'
import { converse } from './conversation'
import { bearsStaffSecret } from './greeting'
import type { Handler } from './http'
import { createGuessLimit } from './limits'
import type { Certificate } from './network/certificate'
import type { Directions } from './network/directions'
import type { Port } from './network/port'
import { createPresence } from './presence'
import { createPublisher } from './publisher'
import { watchClock } from './time'
import { sourceOf, type Link, type LinkEvents } from './transports/link'
import { createSockets } from './transports/sockets'
import { createStreams } from './transports/streams'
import { createGuard } from './web/guard'
import { createLogo, type LogoFile } from './web/logo'
import { serve } from './web/routes'

/** How often dead connections, network changes and clock changes are looked for. */
const SWEEP = 5000

export interface HubOptions {
  readonly engine: Engine
  readonly clock: Clock
  readonly port: Port
  readonly directions: Directions
  readonly certificate: Certificate
  /** Names besides the laptop's own that may stand in a Host header. */
  readonly names: readonly string[]
  readonly pages: Handler
  readonly logo: LogoFile
  readonly notices: () => Notice[]
  readonly onError: (error: unknown) => void
}

export interface Hub {
  refreshRoom(): void
  close(): void
}

export function startHub(options: HubOptions): Hub {
  const { engine, clock, directions, onError } = options
  const logo = createLogo(options.logo, clock)
  const guesses = createGuessLimit(clock.elapsed)
  const readClock = watchClock(clock, (reading) => {
    publisher.tellAll({ type: 'clock', ...reading })
    clock.after(0, publisher.refreshRoom)
  })
  const publisher = createPublisher(engine, clock, () => {
    // No page may get a view's times before it has heard that the clock was set.
    readClock()
    return {
      join: directions.join(),
      logo: logo.path(),
      notices: options.notices(),
      screens: presence.screens(),
      until: engine.formatDue(),
    }
  })
  const presence = createPresence(engine, publisher, clock)
  let changes = 0
  engine.subscribe(() => changes++)
  engine.subscribe(presence.notice)
  engine.subscribe(publisher.publish)

  const context = {
    engine,
    publisher,
    directions,
    clock,
    presence,
    capacity: createCapacity(engine.night, options.port),
    guesses,
    readClock,
    changes: () => changes,
    onError,
  }
  const conversations = new Set<LinkEvents>()
  function accept(link: Link): LinkEvents {
    const conversation = converse(context, link)
    conversations.add(conversation)
    return {
      receive: conversation.receive,
      closed() {
        conversations.delete(conversation)
        conversation.closed()
      },
    }
  }

  const [sockets, streams] = [createSockets(accept, clock), createStreams(accept, clock)]
  const guard = createGuard(options.names, new X509Certificate(options.certificate.cert))
  for (const server of options.port.servers) {
    serve(server, {
      guard,
      pages: options.pages,
      sockets,
      streams,
      logo,
      isStaff: (request) =>
        bearsStaffSecret(engine.night, guesses, sourceOf(request), request.headers.authorization),
      onLogo: publisher.refreshRoom,
      onError,
    })
  }

  let cancelSweep = clock.after(SWEEP, sweep)
  function sweep(): void {
    cancelSweep = clock.after(SWEEP, sweep)
    sockets.sweep()
    streams.sweep()
    readClock()
    if (directions.rescan()) publisher.refreshRoom()
  }

  return {
    refreshRoom: publisher.refreshRoom,
    close() {
      cancelSweep()
      publisher.close()
      for (const conversation of conversations) conversation.closed()
    },
  }
}
