import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

const MATCHER = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })

/** Rude wherever they stand. Other terms turn up inside ordinary names: Hancock, Shital, Analise. */
const ALWAYS = new Set(['fuck', 'nigger', 'cunt', 'bitch', 'whore', 'wank'])
const BEFORE = /(^|[^\p{L}]|bull|dip|dumb|jack|big)$/iu
const AFTER = /^(e?s|ty|head|face|hole|bag|wad|sucker)?($|[^\p{L}])/iu
const REAL_NAMES = /\b(dicks?|fanny|dyke|cocks|ph[uú][ck]\w*|fuk[aeiou]\w*|wanka)\b/giu

export function isRude(name: string): boolean {
  const text = name.replace(REAL_NAMES, '')
  return MATCHER.getAllMatches(text).some((match) => {
    // A number such as 455 is not a word in disguise.
    if (!/\p{L}/u.test(text.slice(match.startIndex, match.endIndex + 1))) return false
    const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord
    const wholeWord =
      BEFORE.test(text.slice(0, match.startIndex)) && AFTER.test(text.slice(match.endIndex + 1))
    return wholeWord || ALWAYS.has(term ?? '')
  })
}
