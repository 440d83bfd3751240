/** Whose certificate warning the guest is about to meet. */
export type CertificateWarning = 'safari' | 'chrome' | 'firefox'

export function certificateWarningOf(userAgent: string): CertificateWarning {
  if (/Firefox|FxiOS/.test(userAgent)) return 'firefox'
  // Every Chromium says "Safari" too.
  return /Chrome|CriOS|EdgiOS|Android/.test(userAgent) ? 'chrome' : 'safari'
}
