// Guests who see only what their phones would, think like regular robots, and take a person's time.

import { ownView, tableView, type Clock, type Engine } from '#main/engine/index'
import type { Bots, BotTurn } from '#shared/bots'
import { GUEST_SECONDS } from '#shared/games/duration'
import { specOf } from '#shared/games/index'
import { barTo } from '#shared/predictions'
import type { Request, StepType } from '#shared/protocol/commands'
import { isRefusal } from '#shared/refusals'

const PREDICTIONS_MADE = 0.8

export interface Company {
  readonly engine: Engine
  readonly clock: Clock
  readonly minds: Bots
  readonly rng: () => number
  /** The mean. Each move takes between a half and one and a half times this. */
  readonly moveSeconds: number
}

/** Seats a guest on a phone of their own, who then plays whatever they are dealt. */
export function seatGuest(company: Company, name: string): void {
  const { engine, clock, minds, rng, moveSeconds } = company
  const { night } = engine
  const visitor = { address: '', secure: false, private: false, mustWait: false }
  const admitted = engine.greet(visitor, { role: 'phone', room: night.settings.value.code })
  if (isRefusal(admitted) || admitted.client.role !== 'phone') throw new Error('No phone got in')
  const { client } = admitted
  engine.setOnline(client.device, true)
  engine.execute(client, { type: 'join', fields: { name } })
  const [player = ''] = night.devices.get(client.device)?.players ?? []
  const send = (command: Request<StepType>): unknown => engine.execute(client, command)
  const later = (seconds: number, run: () => unknown): unknown =>
    clock.after((0.5 + rng()) * seconds * 1000, run)

  /** What they have begun to think about, so that they begin only once. */
  let considering = ''

  function look(): void {
    const own = night.players.get(player)
    const table = night.tables.get(own?.table)
    if (own?.standIn) {
      if (considering !== 'away')
        later(moveSeconds, () => send({ type: 'check-in', fields: { player } }))
      return void (considering = 'away')
    }
    if (!table || table.over) return
    const hand = ownView(night, table, client.device).private[player]?.hand ?? null
    const situation = `${table.number} ${table.turn} ${Boolean(hand)}`
    if (situation === considering) return
    considering = situation

    const view = tableView(night, table)
    const seat = { player, active: view.active, hand, public: view.public }
    void consider({ game: view.game, level: 'regular', seat }, view.turn)
  }

  async function consider(question: BotTurn, turn: number): Promise<void> {
    const { game, seat } = question
    const [first] = specOf(game).legalActions(seat)
    if (first) {
      const action = first.type === 'roll' ? first : await minds.choose(question)
      // In Bash, believing and announcing are the two halves of one move.
      const share = action.type === 'clear' || action.type === 'announce' ? 1 / 2 : 1
      const seconds = action.type === 'roll' ? GUEST_SECONDS.roll : share * moveSeconds
      later(seconds, () => send({ type: 'act', fields: { player, turn, action } }))
    } else if (!barTo({ game, ...seat }, player, [player]) && rng() < PREDICTIONS_MADE) {
      const says = minds.predict(question)
      later(moveSeconds / 4, () => send({ type: 'predict', fields: { player, turn, says } }))
    }
  }

  engine.subscribe((changes) => {
    if (changes.some(({ collection }) => collection === 'tables' || collection === 'players'))
      look()
  })
}
