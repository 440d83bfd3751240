import { describe, expect, it } from 'vitest'
import { createSSRApp } from 'vue'
import { useI18n } from 'vue-i18n'
import { renderToString } from 'vue/server-renderer'
import { GAME_REFUSALS } from '#shared/games/actions'
import { GAME_IDS, specOf, SPECS } from '#shared/games/index'
import { LANGUAGES, preferredLanguage } from '#shared/languages'
import { LEVELS } from '#shared/levels'
import { CALLS, COLOURS, EMBLEMS, RUDE_CALLS } from '#shared/looks'
import { REFUSALS } from '#shared/refusals'
import { scoreWords } from '#ui/games/bash/words'
import { bidWords } from '#ui/games/liars-dice/words'
import { HOST_WORDS } from '#ui/host/words'
import { pluralForm } from '#ui/i18n/languages'
import { statedRules, useRuleWords } from '#ui/i18n/rule-words'
import { createTranslator } from '#ui/i18n/translator'
import { useWords } from '#ui/i18n/words'
import { ROUNDS_WORDS } from '#ui/rounds/words'

async function wordsIn(language) {
  let found
  const setup = () => {
    found = { t: useI18n().t, words: useWords(), rules: useRuleWords() }
    return () => null
  }
  await renderToString(
    createSSRApp({ setup }).use(
      await createTranslator(language, ROUNDS_WORDS, { lang: '' }, HOST_WORDS),
    ),
  )
  return found
}

it('speaks the first language on the list that it knows', () => {
  expect(preferredLanguage(['pt-BR', 'DE-at', 'en'])).toBe('de')
  expect(preferredLanguage(['zh-Hans-CN'])).toBe('zh')
  expect(preferredLanguage(['fi'])).toBe('en')
})

it.each([
  { language: 'fr', forms: 2, nought: 0, one: 0, two: 1 },
  { language: 'de', forms: 2, nought: 1, one: 0, two: 1 },
  { language: 'zh', forms: 1, nought: 0, one: 0, two: 0 },
  { language: 'fr', forms: 3, nought: 0, one: 1, two: 2 },
])(
  'takes nought as singular in French alone: $language, $forms forms',
  ({ language, forms, ...picked }) => {
    const form = (count) => pluralForm(language, count, forms)
    expect({ nought: form(0), one: form(1), two: form(2) }).toEqual(picked)
  },
)

it('downloads only the language in use, and keeps it while it tries again for another', async () => {
  const fetched = []
  const root = { lang: '' }
  const file = (language) => async () => {
    fetched.push(language)
    if (language === 'fr') throw new Error('offline')
    return {}
  }
  const folder = Object.fromEntries(LANGUAGES.map((it) => [`./locales/${it}.json`, file(it)]))
  const translator = await createTranslator('de', folder, root)
  expect(fetched).toEqual(['de'])
  void translator.setLanguage('fr')
  await expect.poll(() => fetched).toEqual(['de', 'fr', 'fr'])
  expect(root.lang).toBe('de')
  await Promise.all([translator.setLanguage('es'), translator.setLanguage('zh')])
  expect(root.lang).toBe('zh-Hans')
})

it('says bids, scores and rules as the table does', async () => {
  const { t, words, rules } = await wordsIn('en')
  expect(bidWords({ count: 1, face: 6 }, t)).toBe('1 six')
  expect(bidWords({ count: 12, face: 5 }, t)).toBe('12 fives')
  expect(scoreWords(62, t)).toBe('62')
  expect(scoreWords(33, t)).toBe('Bash 3')
  expect(scoreWords(21, t)).toBe('21')
  expect(words.refusal('name-long')).toBe('Shorten the name to 16 characters.')
  const dudo = { game: 'liars-dice', rules: SPECS['liars-dice'].presets.dudo }
  expect(rules.summary(dudo, 5)).toBe('Dudo · 5 dice · about 25 min')
  expect(rules.tags(dudo)).toEqual(['Dudo ones', 'Palifico', 'Calza'])
})

it.each(LANGUAGES)('has words in %s for everything that the hub can name', async (language) => {
  const { words, rules } = await wordsIn(language)
  const switches = GAME_IDS.flatMap((game) => {
    const { presets, switches } = specOf(game)
    const settings = Object.entries(switches).flatMap(([rule, values]) =>
      values.flatMap((value) => [
        rules.rule(game, rule),
        rules.choice(game, rule, value),
        rules.meaning(game, rule, value),
        ...rules.tags({ game, rules: { ...presets.classic, [rule]: value } }),
      ]),
    )
    return [
      words.game(game),
      words.tagline(game),
      ...Object.keys(presets).map((preset) => rules.preset(game, preset)),
      ...settings,
    ]
  })
  const said = [
    ...switches,
    ...Object.keys({ ...REFUSALS, ...GAME_REFUSALS }).map(words.refusal),
    ...[...CALLS, ...RUDE_CALLS].map(words.call),
    ...COLOURS.map(words.colour),
    ...EMBLEMS.map(words.emblem),
    ...LEVELS.map(words.level),
  ]
  // A missing message comes back as its key.
  expect(said.filter((text) => /^[a-z]+\.\S+$/.test(text))).toEqual([])
})

describe('the rules card', () => {
  it('states what counts as the truth even in classic Bash', () => {
    const switches = statedRules({ game: 'bash', rules: SPECS.bash.presets.classic })
    expect(Object.fromEntries(switches)).toEqual({ truth: 'at-least' })
  })

  it('adds each house rule in force', () => {
    const switches = statedRules({ game: 'bash', rules: SPECS.bash.presets.mia })
    expect(switches.map(([rule]) => rule)).toEqual(['truth', 'pass', 'double21'])
  })
})
