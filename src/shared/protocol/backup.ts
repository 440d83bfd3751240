// What the hub says over HTTP about a venue's backup.

export const BACKUP_PATH = '/backup'

/** Each reason's status, and its words for a program. The desk has its own, in every language. */
export const BACKUP_REFUSALS = {
  'host-only': [403, 'Only the host can back up or restore.'],
  playing: [409, 'Finish or end what is being played first.'],
  large: [413, 'A backup must be 128 MB or smaller.'],
  'not-a-backup': [415, 'That file is not a Rattlecup backup.'],
  damaged: [422, 'That backup is cut short or damaged.'],
  newer: [422, 'That backup is from a newer Rattlecup. Update the app.'],
  'not-kept': [507, 'What is here now could not be kept, so nothing was replaced.'],
} as const

export type BackupReason = keyof typeof BACKUP_REFUSALS

export interface BackupRefusal {
  readonly reason: BackupReason
  readonly message: string
}

export interface VenueSummary {
  readonly name: string
  readonly code: string
  readonly nights: number
  readonly people: number
  /** When the latest night began. */
  readonly lastNight: number | null
  readonly logo: boolean
  readonly slides: number
}

/** The answer to a check, which changes nothing. */
export interface BackupCheck {
  readonly savedAt: number
  readonly now: VenueSummary
  readonly backup: VenueSummary
}

export interface Restored {
  /** The file in the data folder that holds what was replaced. It is a backup too. */
  readonly kept: string
  /** False if the logo or a slide is in use but did not reach the disk. */
  readonly picturesSaved: boolean
}
