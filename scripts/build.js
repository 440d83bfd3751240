// Builds the app into out/. Name parts to build only those: npm run build -- phone
import { build as buildElectron } from 'electron-vite'
import { build as buildPage } from 'vite'
import { giveUp } from './lib/programs.js'
import { hashSources, markBuilt, markUnbuilt } from './lib/setup.js'

// A test runner's NODE_ENV would otherwise put Vue's development build into the pages.
process.env.NODE_ENV = 'production'

const logLevel = 'warn'

function electronPart(name) {
  process.env.RATTLECUP_BUILD = name
  return buildElectron({ logLevel, ignoreConfigWarning: true })
}

const browserPart = (mode) => buildPage({ configFile: 'vite.browser.config.ts', mode, logLevel })

const parts = {
  main: () => electronPart('main'),
  tv: () => electronPart('tv'),
  phone: () => browserPart('phone'),
  desk: () => browserPart('desk'),
  pocket: () => browserPart('pocket'),
}

const named = process.argv.slice(2)
const unknown = named.find((name) => !Object.hasOwn(parts, name))
if (unknown) giveUp(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`)

const pocketUrl = process.env.RATTLECUP_POCKET_URL
if (pocketUrl && !(pocketUrl.startsWith('https://') && URL.canParse(pocketUrl)))
  giveUp(`RATTLECUP_POCKET_URL must be an https:// address, and is "${pocketUrl}".`)

const sources = hashSources()
markUnbuilt()
try {
  for (const name of named.length > 0 ? named : Object.keys(parts)) await parts[name]()
} catch (error) {
  giveUp(error.message)
}
if (named.length === 0) markBuilt(sources)
