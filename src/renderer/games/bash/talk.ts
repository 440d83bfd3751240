import { isBash, TWENTY_ONE } from '#shared/games/bash/scores'
import type { BashView } from '#shared/games/bash/view'
import type { TableTalk } from '../talk'

/** In pixels: a narrower bubble has room for a double's name, but not for its dice as well. */
const DOUBLE_WITH_DICE = 840

function situation({ step, claim }: BashView, shake: boolean): string {
  if (step === 'rolled') return 'claim'
  if (step === 'cleared') return shake ? 'shake' : 'roll'
  if (!claim) return 'open'
  return claim.score === TWENTY_ONE ? 'top' : 'answer'
}

export const talk: TableTalk<'bash'> = {
  opening: ({ step }) => ({
    headline: step === 'rolled' ? 'bash.opening.claim' : 'bash.opening.roll',
    glosses: [],
  }),

  bubble: ({ claim, claims }, width) => ({
    says: claims[claims.length - 1]?.passed ? 'bash.passes' : 'bash.claims',
    size: 160,
    flat: claim !== null && isBash(claim.score) && width < DOUBLE_WITH_DICE,
  }),

  prompt(view, _active, shake) {
    const now = situation(view, shake)
    return {
      ask: `bash.ask.${now}`,
      hints: view.round === 1 && now !== 'top' ? [`bash.hint.${now}`] : [],
    }
  },
}
