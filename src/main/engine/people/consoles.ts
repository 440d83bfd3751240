import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { randomId, randomWord } from '../random'
import { isTicket, newTicket } from './devices'

/** A member of staff's phone or tablet. It can do nothing until the laptop confirms its pin. */
export interface Console {
  readonly id: string
  readonly token: string
  readonly pin: string
  readonly confirmed: boolean
}

/** Only the newest link works. */
export function inviteConsole(night: Night, hash: string): void {
  night.room.patch({ consoleTicket: newTicket(night, hash) })
}

export function admitConsole(night: Night, ticket: string, token: string): Console | null {
  if (!isTicket(night, night.room.value.consoleTicket, ticket)) return null
  night.room.patch({ consoleTicket: null })
  const pin = randomWord(4, '0123456789', night.random)
  const admitted = { id: randomId(night.random), token, pin, confirmed: false }
  night.consoles.set(admitted.id, admitted)
  return admitted
}

export function confirmConsole(night: Night, id: string): Outcome {
  if (!night.consoles.get(id)) return refuse('no-such-entry')
  return night.consoles.patch(id, { confirmed: true })
}

export function revokeConsole(night: Night, id: string): Outcome {
  if (!night.consoles.get(id)) return refuse('no-such-entry')
  return night.consoles.delete(id)
}
