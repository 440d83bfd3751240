import { TWENTY_ONE } from '#shared/games/bash/scores'
import { withLives } from '#shared/games/bash/seats'
import type { BashView } from '#shared/games/bash/view'
import { REVEAL_BEATS } from '#shared/pace'
import { gameComponent } from '#ui/games/game'
import type { TvGame } from '../game'
import Claim from './Claim.vue'
import Lesson from './Lesson.vue'
import Play from './Play.vue'
import Reveal from './Reveal.vue'
import Token from './Token.vue'

function situation({ step, claim }: BashView): string {
  if (step !== 'answer') return step
  if (!claim) return 'open'
  return claim.score === TWENTY_ONE ? 'top' : 'answer'
}

export const bash: TvGame<'bash'> = {
  Token: gameComponent(Token),
  Said: gameComponent(Claim),
  Play: gameComponent(Play),
  Reveal: gameComponent(Reveal),
  Lesson: gameComponent(Lesson),
  messages: {
    left: 'bash.left',
    chart: 'bash.chart',
    lesson: ['throw', 'ladder', 'announce', 'believe', 'challenge', 'lose'].map(
      (step) => `bash.lesson.${step}`,
    ),
  },
  handInTray: false,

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

  seatReveal: ({ reveal }, player) => ({
    liftAt: reveal?.hands[player] ? REVEAL_BEATS.count : null,
    hand: null,
    change: reveal?.losers.includes(player) ? -reveal.cost : 0,
  }),

  prompt: (view) => ({ ask: `bash.ask.${situation(view)}`, hint: `bash.hint.${situation(view)}` }),

  notes: (view, t) => [
    t('game.bash.stillIn', {}, withLives(view).length),
    ...[
      view.rules.ties ? 'game.bash.rule.ties.true.tag' : 'bash.higherOnly',
      view.rules.truth === 'exact' && 'game.bash.rule.truth.exact.tag',
      view.rules.pass && 'game.bash.rule.pass.true.tag',
      view.rules.double21 && 'game.bash.rule.double21.true.tag',
    ].flatMap((note) => (note ? [t(note, {}, 1)] : [])),
  ],
}
