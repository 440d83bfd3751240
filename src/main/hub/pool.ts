export interface Member {
  readonly address: string
  /** Asked whenever someone has to go. */
  isSpared?(): boolean
  evict(): void
}

/** A fixed number of places. One address may fill them, but never keep another address out. */
export interface Pool {
  /** False if the newcomer is the one who has to go. */
  enter(member: Member): boolean
  leave(member: Member): void
}

/** When it overflows, the address that holds the most places loses its oldest or newest. */
export function createPool(size: number, loses: 'oldest' | 'newest'): Pool {
  const members = new Set<Member>()

  function ofBusiestAddress(): Member[] {
    const byAddress = new Map<string, Member[]>()
    let busiest: Member[] = []
    for (const member of members) {
      if (member.isSpared?.()) continue
      const held = byAddress.get(member.address) ?? []
      byAddress.set(member.address, held)
      // Members come oldest first, so a tie goes against the oldest or the newest as well.
      const lead = held.push(member) - busiest.length
      if (lead > 0 || (lead === 0 && loses === 'newest')) busiest = held
    }
    return busiest
  }

  return {
    enter(newcomer) {
      members.add(newcomer)
      if (members.size <= size) return true
      const loser = ofBusiestAddress().at(loses === 'oldest' ? 0 : -1) ?? newcomer
      members.delete(loser)
      if (loser !== newcomer) loser.evict()
      return loser !== newcomer
    },
    leave: (member) => void members.delete(member),
  }
}
