function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim()
}

/** Staff type what they heard, so case and accents do not matter. */
export function nameMatches(name: string, query: string): boolean {
  return plain(name).includes(plain(query))
}
