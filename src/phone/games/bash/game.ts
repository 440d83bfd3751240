import type { PhoneGame } from '../game'
import Claim from './Claim.vue'
import Play from './Play.vue'
import Throw from './Throw.vue'

export const bash: PhoneGame<'bash'> = {
  Play,
  Said: Claim,
  Evidence: Throw,
  diceMatter: false,
  history: (view) => view.claims,
  shout: (view, t) => (view.reveal?.call === 'give-up' ? t('claim.give-up', {}, 1) : undefined),
  verdict: ({ reveal }, t, _, nameOf) => ({
    headline: t(reveal?.right ? 'juror.says.bluff' : 'juror.says.true', {}, 1),
    sum: '',
    outcome: t('loses', { name: reveal?.losers.map(nameOf).join(', ') }, 1),
  }),
  spoken: (claim, words) => words.score(claim.score),
}
