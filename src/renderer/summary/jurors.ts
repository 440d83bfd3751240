import type { Standing } from '#shared/protocol/room'

/** Those who voted: most right votes first, and fewer tries break a tie. */
export function rankJurors(standings: readonly Standing[]): Standing[] {
  return standings
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.rightVotes - a.rightVotes || a.votes - b.votes)
}
