import { WebSocket } from 'ws'

/** A protocol client that keeps every frame, the latest room and the latest game at each table. */
export class Client {
  frames = []
  games = new Map()
  room = null
  token = null
  players = []
  closed = false
  nextId = 1
  #watchers = new Set<() => void>()
  #pending = new Map()

  constructor(public socket) {
    socket.on('message', (data) => this.#receive(JSON.parse(String(data))))
    socket.on('error', () => {})
    socket.on('close', () => {
      this.closed = true
      for (const settle of this.#pending.values()) settle({ type: 'error', code: 'closed' })
      this.#notify()
    })
  }

  static async open(url: string, options = {}) {
    const socket = new WebSocket(url, { rejectUnauthorized: false, ...options })
    const client = new Client(socket)
    await new Promise((resolve, reject) => socket.once('open', resolve).once('error', reject))
    return client
  }

  static async host({ socketUrl, hostKey }) {
    return (await Client.open(socketUrl)).greet({ role: 'host', key: hostKey })
  }

  static async screen({ socketUrl, room }) {
    return (await Client.open(socketUrl)).greet({ role: 'screen', room })
  }

  /** A new phone holding these players. */
  static async phone({ socketUrl, room }, ...names: string[]) {
    const client = await (await Client.open(socketUrl)).greet({ role: 'phone', room })
    for (const name of names)
      client.players.push((await client.must({ type: 'join', name })).player)
    return client
  }

  /** The same phone on a new connection. */
  static async resume({ socketUrl, room }, token: string) {
    return (await Client.open(socketUrl)).greet({ role: 'phone', room, token })
  }

  get player() {
    return this.players[0]
  }

  /** The game at the table that spoke last. */
  get game() {
    return [...this.games.values()].at(-1) ?? null
  }

  async greet(fields) {
    const reply = await this.must({ type: 'hello', version: 1, ...fields })
    this.token = reply.token
    this.players = reply.players ?? []
    return this
  }

  /** Resolves to the reply, or to the code `closed` if the connection ends first. */
  send(command) {
    if (this.closed) return Promise.resolve({ type: 'error', code: 'closed' })
    const id = this.nextId++
    this.socket.send(JSON.stringify({ id, ...command }))
    return new Promise<any>((resolve) => this.#pending.set(id, resolve))
  }

  async must(command) {
    const reply = await this.send(command)
    if (reply.type !== 'ok')
      throw new Error(`${command.type} was refused: ${JSON.stringify(reply)}`)
    return reply
  }

  /** Resolves once everything that the hub has sent so far has arrived. */
  sync() {
    return this.send({ type: 'ping' })
  }

  act(action, player = this.player) {
    return this.send({ type: 'act', player, turn: this.game.turn, action })
  }

  /** Resolves to the condition's value once it is truthy. */
  until<T>(condition: () => T) {
    return new Promise<T>((resolve) => {
      const stop = this.watch(() => {
        const value = condition()
        if (!value) return
        stop()
        resolve(value)
      })
      this.#notify()
    })
  }

  /** Calls `watcher` after every frame, and returns a way to stop. */
  watch(watcher: () => void) {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  async close() {
    this.socket.terminate()
    await this.until(() => this.closed)
  }

  #receive(message) {
    this.frames.push(message)
    if (message.type === 'room') this.room = message
    if (message.type === 'game' || message.type === 'cleared') this.games.delete(message.table)
    if (message.type === 'game') this.games.set(message.table, message)
    this.#pending.get(message.id)?.(message)
    this.#pending.delete(message.id)
    this.#notify()
  }

  #notify() {
    for (const watcher of [...this.#watchers]) watcher()
  }
}
