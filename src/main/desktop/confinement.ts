import type { Session, WebContents } from 'electron'

// Speech, sound and choosing a file need no permission.
const GRANTED = new Set(['fullscreen', 'screen-wake-lock'])

/** A blob: address, such as an exported file's, has the origin of the page that made it. */
function isAt(origin: string, url: string): boolean {
  return URL.canParse(url) && new URL(url).origin === origin
}

/** Where a page may send the host, besides its own window. */
export interface Exits {
  openDesk(url: string): void
  openInBrowser(url: string): void
}

/** Keeps a window on the hub's own pages. It opens no other. */
export function confine(contents: WebContents, origin: string, exits: Exits): void {
  const isPage = (path: string, url: string): boolean =>
    isAt(origin, url) && new URL(url).pathname === path

  function guard(event: { url: string; preventDefault(): void }): void {
    // On macOS the print dialog stops the main process, and so every table.
    const printing = isPage('/print', event.url)
    if (printing) exits.openInBrowser(event.url)
    if (printing || !isAt(origin, event.url)) event.preventDefault()
  }

  contents.on('will-navigate', guard)
  contents.on('will-redirect', guard)
  contents.setWindowOpenHandler(({ url }) => {
    if (isPage('/console', url)) exits.openDesk(url)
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
  // With any language, the spelling checker downloads a dictionary, even while it is off.
  session.setSpellCheckerLanguages([])
  session.on('will-download', (event, item) => {
    if (!isAt(origin, item.getURL())) event.preventDefault()
  })
}
