import { whenever } from '@vueuse/core'
import { lazyComponent, retry } from '#ui/lazy-loading'

// What a guest's first game can begin without.

type Result = typeof import('./screens/ResultScreen.vue')
type Voting = typeof import('./table/Jury.vue')
type Passing = typeof import('./table/HandOver.vue')
const downloadResult = (): Promise<Result> => import('./screens/ResultScreen.vue')
const downloadJury = (): Promise<Voting> => import('./table/Jury.vue')
const downloadHandOver = (): Promise<Passing> => import('./table/HandOver.vue')

/** Few phones ever host, so the rest never download this. */
export const HostControls = lazyComponent(() => import('#ui/host/HostControls.vue'))

export const AddPlayerSheet = lazyComponent(() => import('./sheets/AddPlayerSheet.vue'))
export const CoachSheet = lazyComponent(() => import('./coach/CoachSheet.vue'))
export const CupSheet = lazyComponent(() => import('./sheets/CupSheet.vue'))
export const ShakeSheet = lazyComponent(() => import('./sheets/ShakeSheet.vue'))

export const HandOver = lazyComponent(downloadHandOver)
export const Jury = lazyComponent(downloadJury)
export const OffTurn = lazyComponent(() => import('./off-turn/OffTurn.vue'))
export const PartyScreen = lazyComponent(() => import('./party/PartyScreen.vue'))
export const RecordSheet = lazyComponent(() => import('./party/RecordSheet.vue'))
export const RoundsPart = lazyComponent(() => import('./rounds/RoundsPart.vue'))
export const SeasonLine = lazyComponent(() => import('./party/SeasonLine.vue'))
export const ResultScreen = lazyComponent(downloadResult)
export const SeatingScreen = lazyComponent(() => import('./screens/SeatingScreen.vue'))
export const VenueScreen = lazyComponent(() => import('./venue/VenueScreen.vue'))
export const VENUE_WORDS = import.meta.glob('./venue/locales/*.json', { import: 'default' })

/** Fetches a screen as soon as it can be the next, so that it follows without a gap. */
export function downloadAhead(when: { revealing(): boolean; shared(): boolean }): void {
  const once = { once: true, immediate: true } as const
  whenever(when.revealing, () => Promise.all([retry(downloadResult), retry(downloadJury)]), once)
  whenever(when.shared, () => retry(downloadHandOver), once)
}
