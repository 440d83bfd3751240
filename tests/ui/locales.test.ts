import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { describe, expect, it } from 'vitest'
import { GAME_IDS, specOf } from '#shared/games/index'
import { LANGUAGES } from '#shared/languages'
import { flatten, namesIn, translationFaults, unusedKeys } from '../support/locales'

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((it) => join('src', it))
const folders = files.filter((file) => file.endsWith(`locales${sep}en.json`)).map(dirname)
const isIn = (parts: string[]) => (path: string) => parts.includes(path.split(sep)[1])
const codeOf = (paths: string[]) =>
  paths
    .filter((file) => /\.(ts|vue)$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')

/** The folders of src that each page is made of. */
const PARTS = {
  phone: ['phone', 'ui'],
  renderer: ['renderer', 'ui'],
  desk: ['desk', 'ui'],
  pocket: ['pocket', 'phone', 'ui'],
}

const names = namesIn(codeOf(files))

/** The code of every page that loads this folder. */
function readersOf(folder: string) {
  const parts = Object.values(PARTS).filter((page) => isIn(page)(folder))
  return codeOf(files.filter(isIn(parts.flat())))
}

/** The keys of the house rules are built in two steps, so they are worked out from the games. */
const ruleKeys = GAME_IDS.flatMap((game) =>
  Object.entries(specOf(game).switches).flatMap(([rule, values]) => {
    const key = rule === 'direction' ? `rule.${rule}` : `game.${game}.rule.${rule}`
    const classic = specOf(game).presets.classic[rule]
    const endings = values.flatMap((value) => {
      if (typeof value === 'number') return 'line'
      const parts = [
        'line',
        'chips',
        typeof value === 'string' && 'name',
        value !== classic && 'tag',
      ]
      return parts.filter(Boolean).map((part) => `${value}.${part}`)
    })
    return ['name', ...endings].map((ending) => `${key}.${ending}`)
  }),
)

const read = (folder: string, language: string) =>
  JSON.parse(readFileSync(join(folder, `${language}.json`), 'utf8'))

describe.each(folders)('%s', (folder) => {
  const english = flatten(read(folder, 'en'))

  it.each(LANGUAGES)('has every key, placeholder and plural form in %s', (language) => {
    expect(translationFaults(english, flatten(read(folder, language)), language)).toEqual([])
  })

  it('has no key that its pages never ask for', () => {
    const keys = Object.keys(english).filter((key) => !ruleKeys.includes(key))
    expect(unusedKeys(keys, readersOf(folder), names)).toEqual([])
  })
})

it.each(Object.keys(PARTS))('gives each folder of the %s page its own top-level keys', (page) => {
  const keys = folders
    .filter(isIn(PARTS[page]))
    .flatMap((folder) => Object.keys(read(folder, 'en')))
  expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([])
})

it.each(Object.keys(PARTS))('has every message that the %s page quotes', (page) => {
  const inPage = isIn(PARTS[page])
  const known = folders.filter(inPage).flatMap((it) => Object.keys(flatten(read(it, 'en'))))
  const quoted = files
    .filter((file) => inPage(file) && /\.(ts|vue)$/.test(file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/\bt\(\s*'([^']+)'/g)])
    .map(([, key]) => key)
  expect(quoted.length).toBeGreaterThan(100)
  expect(quoted.filter((key) => !known.includes(key))).toEqual([])
})

describe('the checks themselves', () => {
  it('find a missing key, an extra key, a lost placeholder and a lost plural', () => {
    const english = { a: 'A', b: '{name} wins', c: '{n} die | {n} dice' }
    expect(translationFaults(english, { b: '{nom} gagne', c: '{n} dés', d: 'D' }, 'fr')).toEqual([
      'a is missing',
      'b has {nom} in place of {name}',
      'c has 1 plural forms in place of 2',
      'd is not in English',
    ])
  })

  it('find a key that is neither quoted nor built', () => {
    const code = "t('a.b'); t(`face.${face}`)"
    expect(unusedKeys(['a.b', 'a.c', 'face.2'], code, namesIn(code))).toEqual(['a.c'])
  })

  it('find a key that a template could build only from a name that the code has lost', () => {
    const code = "const TABS = ['hat']; t(`tab.${tab}`)"
    const keys = ['tab.hat', 'tab.scarf', 'tab.hat.line']
    expect(unusedKeys(keys, code, namesIn(code))).toEqual(['tab.scarf', 'tab.hat.line'])
  })
})
