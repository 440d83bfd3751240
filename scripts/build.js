// Builds the app into out/. Name parts to build only those: npm run build -- phone
import { existsSync } from 'node:fs'
import { build as buildElectron } from 'electron-vite'
import { build as buildPage } from 'vite'

const logLevel = 'warn'

function electronPart(name) {
  process.env.RATTLECUP_BUILD = name
  return buildElectron({ logLevel, ignoreConfigWarning: true })
}

const parts = {
  main: () => electronPart('main'),
  tv: () => existsSync('src/renderer/index.html') && electronPart('tv'),
  phone: () =>
    existsSync('src/phone/index.html') &&
    buildPage({ configFile: 'vite.phone.config.ts', logLevel }),
}

const named = process.argv.slice(2)
for (const name of named.length > 0 ? named : Object.keys(parts)) await parts[name]()
