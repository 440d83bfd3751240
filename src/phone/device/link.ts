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

/** One port serves both schemes, so it is spelt out even where HTTP left it unsaid. */
export function secureLink(
  { protocol, hostname, port }: Pick<Location, 'protocol' | 'hostname' | 'port'>,
  room: string,
  carried: Record<string, string>,
): string {
  const samePort = port || (protocol === 'http:' ? '80' : '443')
  return `https://${hostname}:${samePort}${roomPath(room)}#${new URLSearchParams(carried)}`
}
