/** Whose certificate warning the guest is about to meet. */
export type Warning = 'safari' | 'chrome' | 'firefox'

export function warningOf(userAgent: string): Warning {
  if (/Firefox|FxiOS/.test(userAgent)) return 'firefox'
  // Every Chromium says "Safari" too.
  return /Chrome|CriOS|EdgiOS|Android/.test(userAgent) ? 'chrome' : 'safari'
}
