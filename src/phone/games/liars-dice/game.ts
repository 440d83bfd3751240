import type { PhoneGame } from '../game'
import Bid from './Bid.vue'
import Hands from './Hands.vue'
import Play from './Play.vue'

export const liarsDice: PhoneGame<'liars-dice'> = {
  Play,
  Said: Bid,
  Evidence: Hands,
  diceMatter: true,
  history: (view) => view.bids,
  shout: (view, t) => (view.reveal?.call === 'exact' ? t('bid.exact', {}, 1) : undefined),
  verdict: ({ reveal }, t, words, nameOf) => ({
    headline: reveal ? words.bid({ count: reveal.found, face: reveal.bid.face }) : '',
    sum: '',
    outcome: t('loses', { name: reveal?.losers.map(nameOf).join(', ') }, 1),
  }),
  spoken: (bid, words) => words.bid(bid),
}
