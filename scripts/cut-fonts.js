// Cuts the two variable fonts to the one weight that each is used in: npm run fonts
// Its output is committed, so a build does not run it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import subsetFont from 'subset-font'
import { root } from './lib/programs.js'

const FACES = [
  { family: 'Nunito', source: 'wght', axes: { wght: 800 } },
  { family: 'Fraunces', source: 'soft', axes: { wght: 900, SOFT: 100 } },
]

/** What the pages' own words need, and all that most phones fetch. A test holds the locales to it. */
const CORE =
  'U+20-7E,U+A0-A1,U+AA-AB,U+B7,U+BA-BB,U+BF-C2,U+C4,U+C7-CB,U+CD-CF,U+D1,U+D3-D4,U+D6-D7,' +
  'U+D9-DC,U+DF-E2,U+E4,U+E7-EB,U+ED-EF,U+F1,U+F3-F4,U+F6,U+F9-FC,U+152-153,U+2013-2014,' +
  'U+2018-201E,U+2026,U+202F,U+2039-203A,U+2212'

const FEATURES = ['ccmp', 'kern', 'liga', 'locl', 'mark', 'mkmk', 'rvrn']
/** The licence's name and address, which stay in each file beside its copyright line. */
const LICENCE_NAMES = [13, 14]

const folder = join(root, 'src', 'ui', 'kit', 'fonts')
const original = (family, file) =>
  readFileSync(join(root, 'node_modules', '@fontsource-variable', family.toLowerCase(), file))

function lettersIn(range) {
  const points = range.split(',').flatMap((part) => {
    const [first, last = first] = part.match(/[0-9A-F]+/g).map((hex) => parseInt(hex, 16))
    return Array.from({ length: last - first + 1 }, (_, step) => first + step)
  })
  return String.fromCodePoint(...points)
}

/** Writes one file, and returns its rule. */
async function cut({ family, source, axes }, { name, script, range }) {
  const file = `${family.toLowerCase()}-${name}.woff2`
  const whole = original(family, `files/${family.toLowerCase()}-${script}-${source}-normal.woff2`)
  const font = await subsetFont(whole, lettersIn(range), {
    variationAxes: axes,
    keepFeatures: FEATURES,
    preserveNameIds: LICENCE_NAMES,
    noHinting: true,
  })
  writeFileSync(join(folder, file), font)
  // Every weight is declared, so that no browser emboldens what is bold already.
  return `@font-face {
    font-family: ${family}; font-weight: 100 900; font-display: swap;
    src: url(./${file}) format('woff2'); unicode-range: ${range};
  }`
}

/** A browser tries the last rule first, so it fetches another file only for a letter outside the core. */
function partsOf({ family }) {
  const scripts = Object.entries(JSON.parse(original(family, 'unicode.json')))
  return [
    ...scripts.map(([script, range]) => ({ name: script, script, range })),
    { name: 'core', script: 'latin', range: CORE },
  ]
}

rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
const rules = await Promise.all(FACES.flatMap((face) => partsOf(face).map((it) => cut(face, it))))
const sheet = join(folder, 'fonts.css')
const css = ['/* Written by `npm run fonts`. */', ...rules].join('\n\n')
writeFileSync(sheet, await format(css, { ...(await resolveConfig(sheet)), filepath: sheet }))
writeFileSync(
  join(root, 'resources', 'font-licences.txt'),
  FACES.map(({ family }) => original(family, 'LICENSE')).join('\n\n'),
)
