export interface Transport {
  send(text: string): void
  close(): void
}

export interface TransportEvents {
  opened(): void
  received(text: string): void
  /** It failed or was closed from the far end. */
  ended(): void
}

export type OpenTransport = (events: TransportEvents) => Transport

/** The parts of `window` that reach the hub. */
export interface Network {
  readonly location: Pick<Location, 'origin'>
  readonly WebSocket: typeof WebSocket
  readonly EventSource: typeof EventSource
  fetch(url: string, init: RequestInit): Promise<Pick<Response, 'ok'>>
}

export function webSocket(network: Network): OpenTransport {
  return (events) => {
    const socket = new network.WebSocket(`${network.location.origin.replace('http', 'ws')}/ws`)
    socket.onopen = events.opened
    socket.onmessage = ({ data }) => events.received(data)
    socket.onclose = events.ended
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null
        socket.close()
      },
    }
  }
}

/** Server-sent events down and one POST a command up, for phones whose WebSockets fail. */
export function eventStream(network: Network): OpenTransport {
  return (events) => {
    const source = new network.EventSource('/events')
    let address: string | undefined
    let closed = false
    let posting = Promise.resolve()

    function close(): void {
      closed = true
      source.onmessage = source.onerror = null
      source.close()
    }

    function fail(): void {
      if (closed) return
      close()
      events.ended()
    }

    async function post(body: string): Promise<void> {
      if (closed || !address) return
      const headers = { 'Content-Type': 'application/json' }
      const response = await network.fetch(address, { method: 'POST', headers, body })
      if (!response.ok) fail()
    }

    source.onerror = fail
    source.onmessage = ({ data }) => {
      if (address) return events.received(data)
      address = `/events/${(JSON.parse(data) as { stream: string }).stream}`
      events.opened()
    }
    // One at a time, because requests side by side can overtake each other.
    return { send: (text) => void (posting = posting.then(() => post(text)).catch(fail)), close }
  }
}
