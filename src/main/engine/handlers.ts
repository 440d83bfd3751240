import type { Answer, Fields, StepType } from '#shared/protocol/commands'
import { refuse, type Outcome } from '#shared/refusals'
import type { Night } from './night'
import type { Client } from './people/clients'
import type { Player } from './records/people'

/** It runs once the sender is known to be allowed. Whatever it wrote is undone if it refuses. */
type Handler<N, Given, Result> = (night: N, fields: Given, sender: Client) => Outcome<Result>

export type Handlers<N> = {
  readonly [Type in StepType]: Handler<N, Fields<Type>, Answer<Type> | void>
}

/** For a command that names a player. */
export function withPlayer<N extends Night, Given extends { player: string }>(
  step: (night: N, player: Player, fields: Given, sender: Client) => Outcome,
): Handler<N, Given, void> {
  return (night, fields, sender) => {
    const player = night.players.get(fields.player)
    return player ? step(night, player, fields, sender) : refuse('no-such-player')
  }
}

/** For a command about the phone that sends it. */
export function withDevice<Given, Result>(
  step: (night: Night, device: string, fields: Given) => Outcome<Result>,
): Handler<Night, Given, Result> {
  return (night, fields, sender) =>
    sender.role === 'phone' ? step(night, sender.device, fields) : refuse('phone-only')
}
