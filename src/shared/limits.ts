export const LIMITS = {
  table: 20,
  night: 500,
  device: 20,
  nameLength: 16,
  nameBytes: 256,
  savedRules: 12,
  allowedNames: 100,
  requestsForSeat: 8,
  peopleFound: 50,
  announcementLength: 140,
  /** With all the time that the host has added. */
  partyMinutes: 240,
  titleLength: 40,
  teamLength: 24,
  prizeLength: 40,
  reasonLength: 80,
  /** The most that one correction adds or takes away. */
  correction: 50,
  corrections: 200,
  /** What staff can add to one gap. */
  gapMinutes: 60,
  /** How long before its start a night of Rounds can be opened. */
  doorsHours: 11,
  bestNights: 100,
  slides: 10,
  slideLength: 140,
  pictureBytes: 5 * 1024 * 1024,
  pictureSide: 4096,
  /** Room for the logo and every slide at their largest, and decades of full nights. */
  backupBytes: 128 * 1024 * 1024,
} as const
