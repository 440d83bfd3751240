import { createBookOdds, type BookOdds } from '../../book-odds'
import { createHabitModel, type HabitModel } from '../../habit-model'
import type { Profiles } from '../../profiles'
import { CALL_HABITS, type CallPolicy } from './call-habits'
import { OPENING_COUNTS, RAISING_COUNTS, type CountPolicy } from './count-habits'
import { OPENING_FACES, RAISING_FACES, type FacePolicy } from './face-habits'
import type { FaceChanceCache } from './face-chances'
import type { Book } from './self-play'

interface Bidder {
  readonly faces: HabitModel<FacePolicy>
  readonly counts: HabitModel<CountPolicy>
}

/** What reveals have shown of how one player plays. */
export interface Profile {
  readonly calls: HabitModel<CallPolicy>
  readonly opening: Bidder
  readonly raising: Bidder
  readonly bookOdds: BookOdds
}

export function blankProfile(): Profile {
  return {
    calls: createHabitModel(CALL_HABITS),
    opening: { faces: createHabitModel(OPENING_FACES), counts: createHabitModel(OPENING_COUNTS) },
    raising: { faces: createHabitModel(RAISING_FACES), counts: createHabitModel(RAISING_COUNTS) },
    bookOdds: createBookOdds(),
  }
}

/** All that sharks keep between moves. None of it is secret, so they can share it. */
export interface SharkMemory {
  readonly profiles: Profiles<Profile>
  readonly book: Book
  readonly faceChances: FaceChanceCache
}
