import type { WebContents } from 'electron'

// Printing, speech, sound and choosing a file need no permission.
const GRANTED = new Set(['fullscreen', 'screen-wake-lock'])

/** Keeps the window on the hub's own pages, with only what they use. Electron's default is all. */
export function confine(contents: WebContents, origin: string): void {
  // A blob: address, such as an exported file's, has the origin of the page that made it.
  const isOurs = (url: string): boolean => URL.canParse(url) && new URL(url).origin === origin
  const allows = (permission: string, url: string): boolean =>
    GRANTED.has(permission) && isOurs(url)
  const refuseStrangers = (event: { url: string; preventDefault(): void }): void => {
    if (!isOurs(event.url)) event.preventDefault()
  }

  contents.on('will-navigate', refuseStrangers)
  contents.on('will-redirect', refuseStrangers)
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))

  const { session } = contents
  session.setPermissionCheckHandler((_contents, permission, from) => allows(permission, from))
  session.setPermissionRequestHandler((_contents, permission, decide, details) =>
    decide(allows(permission, details.requestingUrl)),
  )
  session.on('will-download', (event, item) => {
    if (!isOurs(item.getURL())) event.preventDefault()
  })
}
