import { refuse, type Outcome } from '#shared/refusals'
import type { Night } from '../night'
import { randomId, randomWord } from '../random'
import { isTicket, newTicket } from './devices'

/** Only the newest link works. Its `url` is a path, which the hub completes. */
export function inviteConsole(night: Night): { url: string } {
  const secret = night.secrets.create()
  night.room.patch({ consoleTicket: newTicket(night, secret) })
  return { url: `/console#ticket=${secret}` }
}

/** Spends a ticket on a new console, and returns its token. */
export function admitConsole(night: Night, ticket: string): string | null {
  if (!isTicket(night, night.room.value.consoleTicket, night.secrets.hash(ticket))) return null
  night.room.patch({ consoleTicket: null })
  const token = night.secrets.create()
  const pin = randomWord(4, '0123456789', night.random)
  const id = randomId(night.random)
  night.consoles.set(id, { id, token: night.secrets.hash(token), pin, confirmed: false })
  return token
}

export function confirmConsole(night: Night, id: string): Outcome {
  if (!night.consoles.get(id)) return refuse('no-such-entry')
  return night.consoles.patch(id, { confirmed: true })
}

export function revokeConsole(night: Night, id: string): Outcome {
  if (!night.consoles.get(id)) return refuse('no-such-entry')
  return night.consoles.delete(id)
}
