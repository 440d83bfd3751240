export function roomIn({ search }: Pick<Location, 'search'>): string {
  return new URLSearchParams(search).get('room') ?? ''
}

/** What the HTTP page handed over. A fragment survives the certificate warning; storage does not. */
export function carriedIn({ hash }: Pick<Location, 'hash'>): URLSearchParams {
  return new URLSearchParams(hash.slice(1))
}

export function roomPath(room: string): string {
  return `/?${new URLSearchParams({ room })}`
}

/** One port serves both schemes, so it is spelt out even where the address left it unsaid. */
export function portOf({ protocol, port }: Pick<Location, 'protocol' | 'port'>): string {
  return port || (protocol === 'http:' ? '80' : '443')
}

export function secureLink(
  location: Pick<Location, 'protocol' | 'hostname' | 'port'>,
  room: string,
  carried: Record<string, string>,
): string {
  return `https://${location.hostname}:${portOf(location)}${roomPath(room)}#${new URLSearchParams(carried)}`
}
