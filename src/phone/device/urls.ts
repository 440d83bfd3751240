/** What the HTTP page handed over. A fragment survives the certificate warning; storage does not. */
export function carriedFromHttp(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1))
}

export function roomInAddress(): string {
  return new URLSearchParams(location.search).get('room') ?? ''
}

export function roomPath(room: string): string {
  return `/?${new URLSearchParams({ room })}`
}

/** One port serves both schemes, so it is spelt out even where the address left it unsaid. */
export function hubPort(): string {
  return location.port || (location.protocol === 'http:' ? '80' : '443')
}

export function secureLink(room: string, carried: Record<string, string>): string {
  return `https://${location.hostname}:${hubPort()}${roomPath(room)}#${new URLSearchParams(carried)}`
}
