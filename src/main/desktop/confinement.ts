import type { Session, WebContents } from 'electron'

// Printing, speech, sound and choosing a file need no permission.
const GRANTED = new Set(['fullscreen', 'screen-wake-lock'])

/** A blob: address, such as an exported file's, has the origin of the page that made it. */
function isAt(origin: string, url: string): boolean {
  return URL.canParse(url) && new URL(url).origin === origin
}

/** Keeps a window on the hub's own pages. It opens no other: `openDesk` is asked for the desk's. */
export function confine(
  contents: WebContents,
  origin: string,
  openDesk: (url: string) => void,
): void {
  const refuseStrangers = (event: { url: string; preventDefault(): void }): void => {
    if (!isAt(origin, event.url)) event.preventDefault()
  }

  contents.on('will-navigate', refuseStrangers)
  contents.on('will-redirect', refuseStrangers)
  contents.setWindowOpenHandler(({ url }) => {
    if (isAt(origin, url) && new URL(url).pathname === '/console') openDesk(url)
    return { action: 'deny' }
  })
}

/** Grants the hub's pages only what they use, in every window. Electron's default is all. */
export function confineSession(session: Session, origin: string): void {
  const allows = (permission: string, url: string): boolean =>
    GRANTED.has(permission) && isAt(origin, url)
  session.setPermissionCheckHandler((_contents, permission, from) => allows(permission, from))
  session.setPermissionRequestHandler((_contents, permission, decide, details) =>
    decide(allows(permission, details.requestingUrl)),
  )
  session.on('will-download', (event, item) => {
    if (!isAt(origin, item.getURL())) event.preventDefault()
  })
}
