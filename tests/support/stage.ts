/**
 * Stands in for the hub, so that a page can be put on any view without playing there. Every command
 * is answered `ok`, with what `replies` holds for its type.
 */
export function createStage(replies: Record<string, object> = {}) {
  /** Every command that the page has sent, pings aside. */
  const commands = []
  const views = new Map<string, object>()
  let toPage: ((message: object) => void) | undefined

  return {
    commands,
    /** Sends the page these messages now, and again whenever it reconnects. */
    show(...messages: any[]) {
      for (const message of messages) {
        views.set(message.type === 'room' ? 'room' : `table ${message.table}`, message)
        toPage?.(message)
      }
    },
    /** Sends a message that is no view, and so is not sent again. */
    tell: (message: object) => toPage?.(message),
    /** Takes a new socket's way to the page, and returns its way from the page. */
    connect: (deliver: (text: string) => void) => (text: string | Buffer) => {
      const send = (message: object) => deliver(JSON.stringify(message))
      const { id, ...command } = JSON.parse(String(text))
      if (command.type !== 'ping') commands.push(command)
      if (command.type !== 'hello') return send({ type: 'ok', id, ...replies[command.type] })
      toPage = send
      views.forEach(send)
      send({ type: 'ok', id, now: Date.now(), token: 'staged', players: [], ...replies.hello })
    },
  }
}

export type Stage = ReturnType<typeof createStage>
