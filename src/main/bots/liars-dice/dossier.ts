import { gatherEvidence, type Evidence } from '../evidence'
import { startReading, type Reading } from '../reading'
import { CALL_HABITS, type CallWay } from './call-habits'
import { OPENING_COUNTS, RAISING_COUNTS, type CountWay } from './count-habits'
import { OPENING_FACES, RAISING_FACES, type FaceWay } from './face-habits'

interface Bidder {
  readonly faces: Reading<FaceWay>
  readonly counts: Reading<CountWay>
}

/** What reveals have shown of how one player plays. */
export interface Dossier {
  readonly calls: Reading<CallWay>
  readonly opening: Bidder
  readonly raising: Bidder
  readonly evidence: Evidence
}

export function blankDossier(): Dossier {
  return {
    calls: startReading(CALL_HABITS),
    opening: { faces: startReading(OPENING_FACES), counts: startReading(OPENING_COUNTS) },
    raising: { faces: startReading(RAISING_FACES), counts: startReading(RAISING_COUNTS) },
    evidence: gatherEvidence(),
  }
}
