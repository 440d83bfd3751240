import unhomoglyph from 'unhomoglyph'
import { LIMITS } from '#shared/limits'
import { refuse, type Outcome } from '#shared/refusals'
import type { Player } from '../records/people'

export type Name = Pick<Player, 'name' | 'readings'>

const BLANKS = /[\s\p{Cc}\u115f\u1160\u3164\uffa0\u2800]+/gu
/** Joiners and variation selectors stay: emoji, Persian and Indic scripts need them. */
const MEDDLING = /[\p{Bidi_Control}\u00ad\u200b\u2060-\u2064\ufeff]/gu
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/gu
const UNREADABLE = /\p{Cs}|\p{M}{7}/u

export function readName(typed: string, longest: number = LIMITS.nameLength): Outcome<Name> {
  const name = typed.replace(MEDDLING, '').replace(BLANKS, ' ').trim().normalize('NFC')
  if (!/[^\p{M}]/u.test(name.replace(UNSEEN, ''))) return refuse('name-empty')
  if (UNREADABLE.test(name)) return refuse('name-unreadable')
  const tooLong =
    new TextEncoder().encode(name).length > LIMITS.nameBytes ||
    [...new Intl.Segmenter().segment(name)].length > longest
  return tooLong ? refuse('name-long') : { name, readings: readingsOf(name) }
}

/** Case is folded both before and after look-alikes: "Ian" passes for "ian" and for "lan". */
export function readingsOf(name: string): string[] {
  const bare = name.normalize('NFKD').replace(UNSEEN, '')
  const fold = (text: string): string => unhomoglyph(text.toUpperCase().toLowerCase())
  return [...new Set([fold(bare), fold(unhomoglyph(bare))])]
}

export function readAlike(a: readonly string[], b: readonly string[]): boolean {
  return a.some((reading) => b.includes(reading))
}

export function namesake<T extends Name>(named: readonly T[], name: Name): T | undefined {
  return named.find(({ readings }) => readAlike(readings, name.readings))
}
