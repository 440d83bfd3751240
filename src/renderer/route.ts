export type Route =
  | { readonly page: 'host'; readonly key: string }
  | { readonly page: 'watch'; readonly room: string; readonly table: number | null }
  /** A watching screen that has not been told the room code. */
  | { readonly page: 'ask'; readonly table: number | null }

export function routeOf({ search, hash }: Pick<Location, 'search' | 'hash'>): Route {
  const key = new URLSearchParams(hash.slice(1)).get('key')
  if (key) return { page: 'host', key }

  const query = new URLSearchParams(search)
  const room = query.get('room')?.trim()
  const named = Number(query.get('table'))
  const table = Number.isInteger(named) && named > 0 ? named : null
  return room ? { page: 'watch', room, table } : { page: 'ask', table }
}

/** This page's address with another room code. It keeps the table that the screen was set to. */
export function watchingPath(
  { pathname, search }: Pick<Location, 'pathname' | 'search'>,
  room: string,
): string {
  const query = new URLSearchParams(search)
  query.set('room', room)
  return `${pathname}?${query}`
}

/** The desk has a window of its own, so that the show goes on. It takes the host key from the fragment as this one does. */
export function openDesk(tab: 'tournament' | 'league'): void {
  const url = `/console?tab=${tab}${location.hash}`
  window.open(url, 'rattlecup-desk', 'popup,width=1280,height=760')?.focus()
}
