import { X509Certificate } from 'node:crypto'
import type { Notice } from '#shared/protocol/room'
import type { Clock, Engine } from '../engine/index'
import { createCapacity } from './capacity'
import { watchClock } from './clock-jumps'
import { converse } from './conversation'
import { bearsStaffSecret } from './greeting'
import { createGuessLimit } from './guess-limit'
import type { Certificate } from './network/certificate'
import type { JoinLinks } from './network/join-links'
import type { Port } from './network/port'
import { createPresence } from './presence'
import { createPublisher } from './publisher'
import { createReactions } from './reactions'
import { sourceOf, type Connection, type ConnectionEvents } from './transports/connection'
import { createEventStreams } from './transports/event-streams'
import { createWebSockets } from './transports/websockets'
import { createBackups, type BackupFiles } from './web/backups'
import type { RequestHandler } from './web/http'
import { createLogo, type LogoFile } from './web/logo'
import { createOriginCheck } from './web/origin-check'
import { serve } from './web/routes'
import { createSlides, type SlideFile } from './web/slides'

/** How often dead connections, network changes and clock changes are looked for. */
const SWEEP = 5000

export interface HubOptions {
  readonly engine: Engine
  readonly clock: Clock
  readonly port: Port
  readonly joinLinks: JoinLinks
  readonly certificate: Certificate
  /** Names besides the laptop's own that may stand in a Host header. */
  readonly names: readonly string[]
  readonly pages: RequestHandler
  readonly logo: LogoFile
  readonly slides: readonly SlideFile[]
  readonly backups: BackupFiles
  readonly notices: () => Notice[]
  readonly onError: (error: unknown) => void
}

export interface Hub {
  refreshRoom(): void
  close(): void
}

export function startHub(options: HubOptions): Hub {
  const { engine, clock, joinLinks, onError } = options
  const logo = createLogo(options.logo, clock, () => publisher.refreshRoom())
  const slides = createSlides(options.slides, clock, () => publisher.refreshRoom())
  const backups = createBackups(options.backups, { engine, logo, slides })
  const guesses = createGuessLimit(clock.elapsed)
  const readClock = watchClock(clock, (reading) => {
    publisher.tellAll({ type: 'clock', ...reading })
    clock.after(0, publisher.refreshRoom)
  })
  const publisher = createPublisher(engine, clock, () => {
    // No page may get a view's times before it has heard that the clock was set.
    readClock()
    return {
      join: joinLinks.join(),
      logo: logo.path(),
      slides: slides.list(),
      notices: options.notices(),
      restores: backups.restores(),
      screens: presence.screens(),
      sound: presence.soundScreen(),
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
    joinLinks,
    clock,
    presence,
    slides,
    react: createReactions(engine.night, publisher, clock),
    takePlace: createCapacity(engine.night, options.port),
    guesses,
    readClock,
    changes: () => changes,
    onError,
  }
  const conversations = new Set<ConnectionEvents>()
  function accept(connection: Connection): ConnectionEvents {
    const conversation = converse(context, connection)
    conversations.add(conversation)
    return {
      receive: conversation.receive,
      closed() {
        conversations.delete(conversation)
        conversation.closed()
      },
    }
  }

  const [sockets, streams] = [createWebSockets(accept, clock), createEventStreams(accept, clock)]
  const checkOrigin = createOriginCheck(
    options.names,
    new X509Certificate(options.certificate.cert),
  )
  for (const server of options.port.servers) {
    serve(server, {
      checkOrigin,
      pages: options.pages,
      sockets,
      streams,
      logo,
      slides,
      backups,
      isStaff: (request) =>
        bearsStaffSecret(engine.night, guesses, sourceOf(request), request.headers.authorization),
      onError,
    })
  }

  let cancelSweep = clock.after(SWEEP, sweep)
  function sweep(): void {
    cancelSweep = clock.after(SWEEP, sweep)
    sockets.sweep()
    streams.sweep()
    readClock()
    if (joinLinks.rescan()) publisher.refreshRoom()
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
