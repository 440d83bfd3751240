// Plays on the built app, and saves the README's pictures in docs/pictures.
// `npm run pictures -- pub` takes only that scene's.
import { chromium } from '@playwright/test'
import { HubProcess } from '../../tests/e2e/support/hub-process'
import { launchOptions } from '../lib/chromium.js'
import { giveUp } from '../lib/programs.js'
import { ensureBuilt } from '../lib/setup.js'
import { home } from './home'
import { pocket } from './pocket'
import { pub } from './pub'

const SCENES = { home, pub, pocket }

const all = Object.keys(SCENES)
const asked = process.argv.slice(2)
if (!asked.every((name) => all.includes(name))) giveUp(`The scenes are ${all.join(', ')}.`)

ensureBuilt()
for (const name of asked.length > 0 ? asked : all) {
  // The address is only drawn on the TV. The pages themselves are opened on loopback.
  const hub = new HubProcess(['--advertise', '192.168.1.20'])
  const browser = await chromium.launch(launchOptions())
  try {
    await hub.start()
    await SCENES[name](browser, hub)
  } finally {
    await browser.close()
    await hub.dispose()
  }
}
