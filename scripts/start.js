// npm start: install and build whatever is out of date, then be the `rattlecup` command.
import { ensureBuilt, ensureInstalled } from './lib/setup.js'

ensureInstalled()
ensureBuilt()
// npm runs scripts in the checkout, but a path in a flag is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../out/main/cli.js')
