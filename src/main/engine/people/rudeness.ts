import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

const MATCHER = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })

/** Rude wherever they stand. Other terms turn up inside ordinary names: Hancock, Shital, Analise. */
const ALWAYS = new Set(['fuck', 'nigger', 'cunt', 'bitch', 'whore'])
const BEFORE = /(^|[^\p{L}]|bull|dip|dumb|jack|big)$/iu
const AFTER = /^(e?s|ty|head|face|hole|bag|wad|sucker)?($|[^\p{L}])/iu
/** Other forms and spellings that are nobody's name. */
const VARIANTS = [
  /nigga(?!m)|fagg+ot|biatch|cocksuck|\b(w[a4@]nk(er|ing)|rapist|orgies|tit+ies)/iu,
  /^fuk+$|\b(fuk|fuq|phuck)(k?(er|ing?)| ?(u|you|off))\b/iu,
]
const REAL_NAMES =
  /\b(dicks?|fanny|dyke|cocks|de cock|hooker|kike|semen|ab+os?|abeed|anuş|cuntz)(?!\p{L})/giu
/** A word with no Latin letter is not English, whatever its letters look like. */
const OTHER_SCRIPTS = /(?<!\S)[^\s\p{Script=Latin}]+(?!\S)/gu

function bare(text: string): string {
  return text.toLowerCase().replace(/\s|(.)(?=\1)/gu, '')
}

/**
 * The library also matches near misses, such as "fu", "bich" and "ngga", which are syllables of other
 * languages. So plain letters must spell the term, and only a disguise may come near it.
 */
function spells(found: string, term: string): boolean {
  const letters = bare(found.normalize('NFD').replace(/\p{M}/gu, ''))
  const disguised = /[^\p{Script=Latin}]/u.test(letters) || /^[^aeiouy]{3,}$/.test(letters)
  if (disguised) return true
  // Accents make another word of a short one: Tít, Cúm.
  if (/[^\p{ASCII}]/u.test(found) && term.length < 4) return false
  return letters.includes(bare(term)) || (letters.length > 4 && bare(term).startsWith(letters))
}

export function isRude(name: string): boolean {
  const text = name.normalize('NFKC').replace(OTHER_SCRIPTS, '').replace(REAL_NAMES, '')
  if (VARIANTS.some((variant) => variant.test(text))) return true
  return MATCHER.getAllMatches(text).some((match) => {
    const { phraseMetadata } = englishDataset.getPayloadWithPhraseMetadata(match)
    const term = phraseMetadata?.originalWord ?? ''
    const found = text.slice(match.startIndex, match.endIndex + 1)
    // A number such as 455 is not a word in disguise.
    if (!/\p{L}/u.test(found) || !spells(found, term)) return false
    const wholeWord =
      BEFORE.test(text.slice(0, match.startIndex)) && AFTER.test(text.slice(match.endIndex + 1))
    return wholeWord || ALWAYS.has(term)
  })
}
