import type { GAME_REFUSALS } from './games/actions'
import { LIMITS } from './limits'
import { CIRCLES } from './protocol/rounds'

export type Code =
  | 'malformed'
  | 'version'
  | 'forbidden'
  | 'stale'
  | 'not-your-turn'
  | 'illegal'
  | 'name-taken'
  | 'full'
  | 'rate-limited'
  | 'moved'

/** Programs read the code. Pages translate the reason, and the message is for everyone else. */
export const REFUSALS = {
  malformed: ['malformed', 'That message was not understood.'],
  version: ['version', 'This hub speaks version 1 of the protocol.'],
  'too-fast': ['rate-limited', 'Too many messages. Slow down.'],
  'too-many-tries': ['rate-limited', 'Too many wrong codes. Wait a minute and try again.'],
  moved: ['moved', 'This phone has moved to the HTTPS page.'],
  expired: ['stale', 'That arrived too late, and nothing was changed.'],
  'hub-full': ['full', 'The hub has no room for another connection. Try again shortly.'],
  failed: ['illegal', 'Something went wrong, and nothing was changed.'],

  'hello-first': ['forbidden', 'Say hello first.'],
  'hello-twice': ['illegal', 'This connection has already said hello.'],
  'wrong-room': ['forbidden', 'That is not the room code. Check the TV.'],
  'wrong-key': ['forbidden', 'That is not the host key.'],
  'needs-tls': ['forbidden', 'Hosting needs HTTPS, or the laptop itself.'],
  'link-spent': ['forbidden', 'That link is no longer valid. Get a new one from the laptop.'],
  locked: ['forbidden', 'The host has locked the room.'],
  'host-only': ['forbidden', 'Only the host can do that.'],
  'laptop-only': ['forbidden', 'That can only be done on the laptop.'],
  'phone-only': ['forbidden', 'Only a phone can do that.'],
  'display-only': ['forbidden', 'Only a TV can do that.'],
  'not-linked': ['forbidden', 'This phone was not yours on an earlier night. Ask the host.'],
  'own-request': ['forbidden', 'This phone cannot approve its own request. Use the TV.'],
  'not-yours': ['forbidden', 'That player is not on this phone.'],

  'name-empty': ['malformed', 'Type a name.'],
  'name-long': ['malformed', `Shorten the name to ${LIMITS.nameLength} characters.`],
  'team-long': ['malformed', `Shorten the name to ${LIMITS.teamLength} characters.`],
  'team-rude': ['illegal', 'Pick a friendlier name.'],
  'name-unreadable': ['malformed', 'Leave out the invisible or stacked characters.'],
  'name-rude': ['illegal', 'Pick a friendlier name, or ask the host to allow it.'],
  'name-taken': ['name-taken', 'Someone here has that name. Pick another.'],
  'name-offline': ['name-taken', 'Someone who is offline has that name. Reclaim it if it is you.'],
  'look-taken': ['illegal', 'Someone has that cup. Pick another colour or emblem.'],
  'call-rude': ['illegal', 'The host has not allowed rude calls.'],
  'device-full': ['full', `One phone holds at most ${LIMITS.device} players.`],
  'table-full': ['full', `A table seats at most ${LIMITS.table} players.`],
  'night-full': ['full', `A night holds at most ${LIMITS.night} players.`],
  'saved-rules-full': ['full', `At most ${LIMITS.savedRules} sets of rules can be saved.`],
  'allowed-names-full': ['full', `At most ${LIMITS.allowedNames} names can be allowed.`],
  'team-full': ['full', `A team has at most ${CIRCLES.team.most} players. Start another.`],
  'group-full': [
    'full',
    `A staying group has at most ${CIRCLES.group.most} players. Start another.`,
  ],
  'corrections-full': ['full', `A night takes at most ${LIMITS.corrections} corrections.`],
  'slides-full': ['full', `There can be at most ${LIMITS.slides} slides. Remove one first.`],
  'requests-full': ['full', 'Too many phones are asking for that seat. Ask the host.'],

  'no-such-player': ['illegal', 'That player is not here.'],
  'no-such-entry': ['illegal', 'That entry no longer exists.'],
  'no-such-rule': ['malformed', 'That is not a preset or house rule of this game.'],
  'no-such-address': ['illegal', 'This laptop does not have that address.'],
  'season-fixed': ['illegal', 'This season counts every night. Start a new one to change that.'],
  'split-all': ['illegal', 'Leave at least one night with this person.'],
  'player-online': ['illegal', 'That player is still connected.'],
  'not-a-guest': ['illegal', 'That is a computer player.'],
  'no-guest-hosts': ['illegal', 'Guests cannot host on a venue night.'],
  'not-the-ring': ['illegal', 'The order must name every player once.'],
  'not-seating': ['illegal', 'Seats are not being arranged now.'],
  'too-few': ['illegal', 'A game needs at least two players.'],
  'game-running': ['illegal', 'A game is being played. End it first.'],
  'no-game': ['illegal', 'No game is being played.'],
  'no-reveal': ['illegal', 'There is no reveal to skip.'],
  'no-tournament': ['illegal', 'No tournament is being played.'],
  'no-party': ['illegal', 'No party is being played.'],
  'party-long': ['full', `A party lasts at most ${LIMITS.partyMinutes} minutes.`],
  'no-rounds': ['illegal', 'No night of Rounds is being played.'],
  'plan-tight': ['illegal', 'That does not fit. Finish later, or shorten the break.'],
  'plan-early': ['illegal', `Open the night at most ${LIMITS.doorsHours} hours before it starts.`],
  'round-running': ['illegal', 'That round has already been dealt.'],
  'gap-long': ['full', `A gap can be made at most ${LIMITS.gapMinutes} minutes longer.`],
  'no-such-table': ['illegal', 'That table is not in use. Pick another.'],
  'move-late': ['illegal', 'It is past half-time. Move them after the bell.'],
  'teams-off': ['illegal', 'There are no teams tonight.'],
  'teams-fixed': ['illegal', 'Teams were fixed at the first bell.'],
  'not-saved': ['illegal', 'That is done, but could not be saved for next time.'],
  'table-not-seating': ['illegal', 'That table is not waiting for players.'],
  'no-break': ['illegal', 'The heat is still being played.'],
  'final-running': ['illegal', 'The final has begun.'],
  'still-in': ['illegal', 'That player is still in.'],
  'not-on-jury': ['illegal', 'Only players who are out or watching can vote.'],
  'predict-own': ['illegal', 'You cannot predict what you said or threw yourself.'],
  'predict-on-turn': ['illegal', 'It is your turn, so make a move instead.'],
  'predict-shared': ['illegal', 'Players who share a phone cannot predict while both are in.'],
  'reactions-off': ['illegal', 'The host has turned reactions off.'],
  'reactions-spent': ['rate-limited', 'Wait a moment before you react again.'],

  stale: ['stale', 'The game has moved on.'],
  'not-your-turn': ['not-your-turn', 'It is not your turn.'],
  paused: ['illegal', 'The game is paused.'],
  'not-playing': ['illegal', 'You are not in this round.'],
  'round-over': ['illegal', 'This round is over.'],
  'stand-in': ['illegal', 'A stand-in is finishing this round for you.'],
  'not-in-rules': ['illegal', 'The rules in force do not allow that.'],
  'roll-first': ['illegal', 'Shake your cup first.'],
  'nothing-to-challenge': ['illegal', 'There is nothing to challenge.'],
} as const satisfies Record<string, readonly [Code, string]>

export type Reason = keyof typeof REFUSALS | keyof typeof GAME_REFUSALS

/** An illegal move is a value, never an exception. */
export interface Refusal {
  readonly refused: Reason
  /** What exactly was wrong, for the authors of programs. */
  readonly detail?: string
}

export type Outcome<T = void> = T | Refusal

export function refuse(reason: Reason, detail?: string): Refusal {
  return { refused: reason, detail }
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value
}
