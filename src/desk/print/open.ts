/** The printing page is a watching screen, so it is given the room code and never the host key. */
export function openPrintPage(room: string, sheet?: 'season'): void {
  location.assign(`/print?room=${room}${sheet ? `&sheet=${sheet}` : ''}`)
}
