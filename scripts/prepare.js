// npm runs this before it packs, and when it installs from a git URL.
import { ensureBuilt } from './lib/setup.js'

ensureBuilt()
