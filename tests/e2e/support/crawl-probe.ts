export type Probe = ReturnType<typeof installProbe>

/**
 * The crawler's eyes inside a page. It runs there before the page's own code, so it can use nothing
 * from outside itself. A control is a native one, or any element that listens for a press.
 */
export function installProbe(names: string[]) {
  const NATIVE = 'button, a[href], summary, input[type="checkbox"], input[type="radio"]'
  const listeners = new WeakSet<EventTarget>()
  const pending = new Map<number, (reply: object) => void>()
  const hands: Record<string, number[] | null> = {}
  let socket: WebSocket
  let night: string
  let taps: { at: number; reached: Element | null; name?: string }[] = []
  let lastId = 1_000_000

  const listen = EventTarget.prototype.addEventListener
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const captures = options === true || (options as AddEventListenerOptions)?.capture
    if (this instanceof Element && /^(click|pointerdown)$/.test(type) && !captures)
      listeners.add(this)
    listen.call(this, type, listener, options)
  }

  const send = WebSocket.prototype.send
  WebSocket.prototype.send = function (text) {
    if (this !== socket) {
      pending.clear()
      this.addEventListener('close', () => {
        pending.forEach((settle) => settle({ type: 'closed' }))
        pending.clear()
      })
      this.addEventListener('message', ({ data }) => {
        const message = JSON.parse(data)
        if (message.type === 'room') night = message.night
        pending.get(message.id)?.(message)
        pending.delete(message.id)
        for (const [id, { hand }] of Object.entries<any>(message.private ?? {})) hands[id] = hand
      })
    }
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    socket = this
    const { id } = JSON.parse(String(text))
    if (id !== undefined) pending.set(id, () => {})
    send.call(this, text)
  }

  function controlOf(element: Element | null) {
    const control = element?.closest(NATIVE) ?? (listeners.has(element!) ? element : null)
    return control?.matches(':disabled') ? null : control
  }

  const labelOf = (element: Element) =>
    element.getAttribute('aria-label') ??
    document.getElementById(element.getAttribute('aria-labelledby')!)?.textContent ??
    (element.matches(NATIVE)
      ? (element.closest('label') ?? element).textContent
      : element.className)

  /**
   * Controls count as one if they differ only in a player's name or a number, if they are one long
   * list of choices, or if they are the same host's control on two pages.
   */
  function nameOf(control: Element) {
    const hosts = control.closest('.host-frame')
    const groups = hosts
      ? '[role="group"], [role="alertdialog"]'
      : '[aria-label], [aria-labelledby]'
    const group = control.parentElement!.closest(groups)
    const page = location.pathname === '/tv' ? 'TV' : 'phone'
    const within = group && (hosts ?? document).contains(group) ? labelOf(group) : ''
    const choices = control.parentElement!.querySelectorAll(':scope > [aria-pressed]')
    const label = choices.length > 4 && control.ariaPressed ? 'a choice' : labelOf(control)
    return `${hosts ? 'host' : page}: ${within} > ${label}`
      .replace(new RegExp(names.join('|'), 'g'), 'NAME')
      .replace(/\d+/g, '#')
      .replace(/\s+/g, ' ')
      .trim()
  }

  const shown = () =>
    [...document.body.querySelectorAll<HTMLElement>('*')].filter(
      (it) => controlOf(it) === it && it.checkVisibility() && !it.closest('[inert]'),
    )
  const find = (name: string) => shown().find((control) => nameOf(control) === name)
  const frame = () => new Promise(requestAnimationFrame)

  addEventListener(
    'pointerdown',
    ({ timeStamp }) => taps.push({ at: timeStamp, reached: null }),
    true,
  )
  addEventListener('DOMContentLoaded', () => {
    for (const type of ['pointerdown', 'click'])
      listen.call(
        document.body,
        type,
        ({ target, isTrusted }) => {
          const [control, tap] = [controlOf(target as Element), taps.at(-1)]
          if (isTrusted && control && tap && !tap.reached)
            Object.assign(tap, { reached: control, name: nameOf(control) })
        },
        true,
      )
  })

  const probe = {
    hands,
    nameOf,
    /** A new night closes a phone's socket, so name it to wait for the next one. */
    greeted: (tonight = night) =>
      socket?.readyState === WebSocket.OPEN && pending.size === 0 && night === tonight,

    /** Once every command is answered and drawn, the controls on show: those that are ready first. */
    async controls() {
      do await frame()
      while (pending.size > 0)
      const waits = (control: Element) => Number(control.closest('[data-cooling-down]') !== null)
      return shown()
        .sort((a, b) => waits(a) - waits(b))
        .map(nameOf)
    },

    /** Works a control at once, on the way to another. Returns its words. */
    press(name: string) {
      const control = find(name)
      control?.click()
      return control && labelOf(control)
    },

    /** Waits until the control is ready, and returns a point on it, unless it is gone or covered. */
    async aim(name: string) {
      find(name)?.scrollIntoView({ block: 'nearest' })
      const control = find(name)
      // A timer, since asking for frames has the browser draw them.
      while (control?.isConnected && control.closest('[data-cooling-down]'))
        await new Promise((resolve) => setTimeout(resolve, 15))
      if (!control?.isConnected) return null
      const { x, y, width, height } = control.getBoundingClientRect()
      const point = [0.5, 0.02]
        .map((share) => ({ x: x + width * share, y: y + height * share }))
        .find((it) => controlOf(document.elementFromPoint(it.x, it.y)) === control)
      taps = []
      return point ? { point, words: labelOf(control) } : null
    },

    /** What each tap since `aim` reached, and the time between them on the events' own clock. */
    outcome() {
      const [first, second] = taps
      const stepper =
        first?.reached?.matches('button') && !/[\p{L}\p{N}]/u.test(first.reached.textContent)
      return {
        first: first?.name,
        second: stepper && second?.reached === first.reached ? undefined : second?.name,
        gap: second?.at - first?.at,
      }
    },

    /** Sends a command as this page, which ignores the reply. */
    send(command: object) {
      socket.send(JSON.stringify({ id: ++lastId, ...command }))
      return new Promise((resolve) => pending.set(lastId, resolve))
    },
  }
  Object.assign(window, { probe })
  return probe
}
