import { GAME_IDS } from '#shared/games/index'
import type { Level } from '#shared/levels'
import { isPlaying, type Clock, type Engine } from './engine/index'

const HOST = { role: 'host' } as const
const CAST: readonly Level[] = ['regular', 'shark', 'rookie', 'regular']
/** How long the winner is on show before the next game. */
const INTERVAL = 15_000

/** Computer players play each game in turn. Once a guest has joined, starting is up to the host. */
export function runDemo(engine: Engine, clock: Clock): () => void {
  const { night } = engine
  let cancel: (() => void) | undefined
  let played = 0

  function start(): void {
    const game = GAME_IDS[played++ % GAME_IDS.length] ?? night.settings.value.lineup.game
    engine.execute(HOST, { type: 'start', fields: { game } })
  }

  const bots = night.players.all().filter((player) => player.level).length
  for (const level of CAST.slice(bots)) engine.execute(HOST, { type: 'add-bot', fields: { level } })
  start()

  engine.subscribe((changes) => {
    if (!changes.some(({ collection }) => collection === 'tables')) return
    cancel?.()
    if (isPlaying(night)) return
    cancel = clock.after(
      INTERVAL,
      () => night.players.all().every((player) => player.level) && start(),
    )
  })
  return () => cancel?.()
}
