import {
  eventStream,
  webSocket,
  type Network,
  type OpenTransport,
  type Transport,
} from './transport'

const RETRY_MS = 750
const PATIENCE_MS = 3000
const HEAD_START_MS = 250

interface RaceEvents {
  opened(transport: Transport): void
  received(text: string): void
  ended(): void
}

/**
 * Tries to reach the hub until one attempt opens, and returns a function that closes it.
 *
 * The event stream is tried when the WebSocket fails or runs out of time. In a `hurry` it also
 * races a WebSocket that is merely slow, since browsers hold those back after a run of failures.
 */
export function raceTransports(network: Network, hurry: boolean, events: RaceEvents): () => void {
  const attempts = new Map<Transport, ReturnType<typeof setTimeout>>()
  let socketPending = false
  let race: ReturnType<typeof setTimeout> | undefined
  let winner: Transport | undefined

  function abandon(transport: Transport): void {
    clearTimeout(attempts.get(transport))
    attempts.delete(transport)
    transport.close()
  }

  function stopTrying(): void {
    clearInterval(retry)
    clearTimeout(race)
    for (const transport of attempts.keys()) abandon(transport)
  }

  function attempt(open: OpenTransport, failed?: () => void): void {
    function giveUp(): void {
      abandon(transport)
      failed?.()
    }
    const transport = open({
      opened() {
        clearTimeout(attempts.get(transport))
        attempts.delete(transport)
        winner = transport
        stopTrying()
        events.opened(transport)
      },
      received: events.received,
      ended: () => (transport === winner ? events.ended() : giveUp()),
    })
    attempts.set(transport, setTimeout(giveUp, PATIENCE_MS))
  }

  function trySocket(): void {
    function failed(): void {
      socketPending = false
      attempt(eventStream(network))
    }
    socketPending = true
    try {
      attempt(webSocket(network), failed)
    } catch {
      // A browser that forbids the socket throws instead of failing it.
      failed()
    }
  }

  function tryAgain(): void {
    if (!socketPending) trySocket()
    if (hurry)
      race = setTimeout(() => socketPending && attempt(eventStream(network)), HEAD_START_MS)
  }

  const retry = setInterval(tryAgain, RETRY_MS)
  tryAgain()

  return () => {
    stopTrying()
    winner?.close()
  }
}
