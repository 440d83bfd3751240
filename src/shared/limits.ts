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
  logoBytes: 5 * 1024 * 1024,
  logoSide: 4096,
} as const
