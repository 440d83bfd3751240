import { TWENTY_ONE } from '#shared/games/bash/scores'
import { withLives } from '#shared/games/bash/seats'
import type { Bash } from '#shared/games/bash/spec'
import type { BashView } from '#shared/games/bash/view'
import { REVEAL_BEATS } from '#shared/pace'
import type { TvGame } from '../game'
import Claim from './Claim.vue'
import Lesson from './Lesson.vue'
import Play from './Play.vue'
import Reveal from './Reveal.vue'

function situation({ step, claim }: BashView): string {
  if (step !== 'answer') return step
  if (!claim) return 'open'
  return claim.score === TWENTY_ONE ? 'top' : 'answer'
}

export const bash: TvGame<Bash> = {
  token: 'life',
  Said: Claim,
  Play,
  Reveal,
  Lesson,
  lessonSteps: ['throw', 'ladder', 'announce', 'believe', 'challenge', 'lose'],

  // A believed throw is never shown, so only the challenged claim can be judged.
  remarks: ({ claims, reveal }) =>
    claims.map((said, nth) => ({
      said,
      held: reveal?.call === 'challenge' && nth === claims.length - 1 ? !reveal.right : null,
    })),

  cup({ step }, player, active) {
    if (player !== active || step === 'answer') return 'idle'
    return step === 'rolled' ? 'settled' : 'waiting'
  },

  showing: ({ reveal }, player) => ({
    liftAt: reveal?.hands[player] ? REVEAL_BEATS.count : null,
    hand: null,
    change: reveal?.losers.includes(player) ? -reveal.cost : 0,
  }),

  prompt: (view) => ({ ask: `bash.ask.${situation(view)}`, hint: `bash.hint.${situation(view)}` }),

  notes: (view, t) => [
    t('bash.stillIn', {}, withLives(view).length),
    ...[
      view.rules.ties ? 'rule.ties.true.tag' : 'bash.higherOnly',
      view.rules.truth === 'exact' && 'rule.truth.exact.tag',
      view.rules.pass && 'rule.pass.true.tag',
      view.rules.double21 && 'rule.double21.true.tag',
    ].flatMap((note) => (note ? [t(note, {}, 1)] : [])),
  ],
}
