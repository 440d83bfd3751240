import { COMMANDS, type CommandType } from '#shared/protocol/commands'
import { refuse, type Refusal } from '#shared/refusals'
import type { ReadonlyNight } from '../night'
import { hasHostRights } from './rights'

/** Who sends a command, or is shown a view. `host` is the holder of the host key. */
export type Client =
  | { readonly role: 'phone'; readonly device: string }
  | { readonly role: 'console'; readonly console: string }
  | { readonly role: 'screen' | 'host' }

export function deviceOf(client: Client): string | null {
  return client.role === 'phone' ? client.device : null
}

export function mayHost(night: ReadonlyNight, client: Client): boolean {
  if (client.role === 'console') return night.consoles.get(client.console)?.confirmed === true
  return client.role === 'host' || hasHostRights(night, deviceOf(client))
}

/** Why this sender may not give this command, or null if they may. */
export function objectionTo(
  night: ReadonlyNight,
  sender: Client,
  { type, fields }: { readonly type: CommandType; readonly fields: object },
): Refusal | null {
  const { from } = COMMANDS[type]
  const device = deviceOf(sender)
  if (from === 'anyone') return null
  if (from === 'phone') return device ? null : refuse('phone-only')
  if (from === 'display')
    return sender.role === 'screen' || sender.role === 'host' ? null : refuse('display-only')
  if (from === 'player-or-host' && mayHost(night, sender)) return null
  if (from === 'player' || from === 'player-or-host') {
    const owner = 'player' in fields && night.players.get(String(fields.player))?.device
    return device && owner === device ? null : refuse('not-yours')
  }
  if (!mayHost(night, sender)) return refuse('host-only')
  const allowed = { host: true, staff: device === null, laptop: sender.role === 'host' }
  return allowed[from] ? null : refuse('laptop-only')
}
