/** How the network treats a new connection. */
type Route = 'opens' | 'fails' | 'hangs'

/** A `window` whose sockets and streams lead to a scripted hub. Run it under fake timers. */
export function fakeBrowser() {
  const hub = {
    socket: 'opens' as Route,
    stream: 'opens' as Route,
    /** Sent before the reply to each hello. */
    views: [] as object[],
    refusal: null as string | null,
    /** In the reply to each hello, as for a phone or a console. */
    token: undefined as string | undefined,
    heard: [] as any[],
    links: [] as Link[],
    postsInFlight: 0,
    mostPostsInFlight: 0,
    get link() {
      return this.links.findLast((link) => link.open)
    },
  }

  class Link {
    open = false
    /** Reads as open and carries nothing, like the socket of a phone that has slept. */
    dead = false
    closed = false
    onopen
    onmessage
    onclose
    onerror

    constructor(readonly kind: 'socket' | 'stream') {
      hub.links.push(this)
      const route = hub[kind]
      setTimeout(() => {
        if (this.closed || route === 'hangs') return
        if (route === 'fails') return this.drop()
        this.open = true
        if (kind === 'socket') this.onopen()
        else this.push({ type: 'stream', stream: hub.links.indexOf(this) })
      }, 5)
    }

    send(text: string) {
      if (this.dead) return
      const { id, clock, ...command } = JSON.parse(text)
      const reading = clock && { now: Date.now() + 60_000, elapsed: performance.now() + 7000 }
      hub.heard.push(command)
      if (command.type !== 'hello') return this.push({ type: 'ok', id, ...reading })
      if (hub.refusal) return this.push({ type: 'error', id, reason: hub.refusal })
      for (const view of hub.views) this.push(view)
      this.push({ type: 'ok', id, token: hub.token, ...reading })
    }

    push(message: object) {
      setTimeout(() => this.onmessage?.({ data: JSON.stringify(message) }), 1)
    }

    drop() {
      this.close()
      ;(this.onclose ?? this.onerror)?.()
    }

    close() {
      this.open = false
      this.closed = true
    }
  }

  const browser: any = Object.assign(new EventTarget(), {
    location: { origin: 'http://lan.test' },
    document: Object.assign(new EventTarget(), { hidden: false }),
    WebSocket: Link.bind(null, 'socket'),
    EventSource: Link.bind(null, 'stream'),
    async fetch(url: string, { body }) {
      hub.mostPostsInFlight = Math.max(hub.mostPostsInFlight, ++hub.postsInFlight)
      await new Promise((resolve) => setTimeout(resolve, 10))
      hub.postsInFlight--
      const link = hub.links[Number(url.replace('/events/', ''))]
      if (link.open) link.send(body)
      return { ok: link.open }
    },
  })

  return { browser, hub }
}
