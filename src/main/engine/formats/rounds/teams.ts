import { CIRCLES } from '#shared/protocol/rounds'
import { refuse, type Refusal } from '#shared/refusals'
import { circlesOf } from '../../people/circles'
import { idsOf } from '../../people/player'
import { runningRounds, type Rounds, type RoundsNight } from './rounds'

/** One player is no team. */
export function fixTeams(night: RoundsNight, { event, terms, rehearsal }: Rounds): void {
  if (night.events.get(event)?.teams) return
  const teams = []
  for (const [name, members] of circlesOf(night, 'team')) {
    if (terms.teams && members.length >= CIRCLES.team.least)
      teams.push({ name, members: idsOf(members) })
    else if (!rehearsal) for (const { id } of members) night.players.patch(id, { team: undefined })
  }
  night.events.patch(event, { teams })
}

export function objectionToTeams(night: RoundsNight): Refusal | undefined {
  const rounds = runningRounds(night)
  if (rounds?.terms.teams === false) return refuse('teams-off')
  return night.events.get(rounds?.event)?.teams && refuse('teams-fixed')
}

/** Someone who left and is back is still in the team that was fixed. */
export function restoreTeam(night: RoundsNight, player: string): void {
  const teams = night.events.get(runningRounds(night)?.event)?.teams
  const team = teams?.find(({ members }) => members.includes(player))
  if (team) night.players.patch(player, { team: team.name })
}
