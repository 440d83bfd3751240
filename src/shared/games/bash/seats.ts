import type { BashView } from './view'

export function livesLeft({ seats }: BashView, player: string): number {
  return seats.find((seat) => seat.player === player)?.lives ?? 0
}

export function withLives({ seats }: BashView): BashView['seats'] {
  return seats.filter((seat) => seat.lives > 0)
}
