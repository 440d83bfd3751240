import type { GameId, PublicView } from '#shared/games/index'

/** Protocol 1 promises `bids`, `claim` and each seat's `dice` in every game's view. */
const PADDED: { [Id in GameId]: (view: PublicView<Id>) => PublicView<Id> } = {
  'liars-dice': (view) => ({ ...view, claim: null }),
  bash: (view) => ({
    ...view,
    seats: view.seats.map(({ player, lives }) => ({ player, dice: lives, lives })),
    bids: [],
  }),
}

/** A view as it is sent and stored. Its type leaves out the padding, so no code comes to rely on it. */
export function wireView<Id extends GameId>(game: Id, view: PublicView<Id>): PublicView<Id> {
  // A finished table from storage format 1 has no `chips`.
  return PADDED[game]({ ...view, chips: view.chips ?? null })
}
