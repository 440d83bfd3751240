import { REVEAL_BEATS } from '#shared/pace'
import type { Vote } from '#shared/protocol/game'

const FIRST_VOTE = 0.06

/** How many votes are open by now. They come one at a time, and the last just before the silence. */
export function votesOpen(votes: number, progress: number): number {
  if (progress < FIRST_VOTE) return 0
  const share = (progress - FIRST_VOTE) / (REVEAL_BEATS.silence - FIRST_VOTE)
  return Math.min(votes, 1 + Math.floor(share * votes))
}

export function jurorsSaying(
  says: Vote,
  votes: Readonly<Record<string, Vote>>,
  open: number,
): string[] {
  return Object.keys(votes)
    .slice(0, open)
    .filter((juror) => votes[juror] === says)
}
