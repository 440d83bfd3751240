// Loaded ahead of a hub that a test starts, so that its dice repeat. The app itself takes no seed.
import crypto from 'node:crypto'
import { syncBuiltinESMExports } from 'node:module'
import { seeded } from '../../support/random.js'

crypto.randomInt = seeded(1)
syncBuiltinESMExports()
