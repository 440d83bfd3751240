import { hubPort } from './urls'

// A cookie, since the HTTP and HTTPS pages share nothing else. It takes no notice of ports.

/** What the HTTPS page leaves in place of its token, which must never cross the Wi-Fi in the clear. */
export const SEATED_ON_HTTPS = 'https'

const NIGHT_SECONDS = 12 * 60 * 60
const YEAR_SECONDS = 365 * 24 * 60 * 60

const name = (): string => `rattlecup-${hubPort()}`

/** The HTTP page's token, `SEATED_ON_HTTPS`, or nothing. */
export function readCookie(): string {
  try {
    return new RegExp(`(?:^|; )${name()}=([\\w-]+)`).exec(document.cookie)?.[1] ?? ''
  } catch {
    return ''
  }
}

export function writeCookie(value: string): void {
  const life = value === SEATED_ON_HTTPS ? NIGHT_SECONDS : YEAR_SECONDS
  try {
    document.cookie = `${name()}=${value}; max-age=${value ? life : 0}; path=/; samesite=lax`
  } catch {
    // Cookies are blocked. The seat can still be reclaimed.
  }
}
