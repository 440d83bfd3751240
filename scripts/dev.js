// npm run dev: the `rattlecup` command, with the pages served by Vite and reloaded as they are edited.
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { giveUp, root, run } from './lib/programs.js'
import { ensureInstalled } from './lib/setup.js'

ensureInstalled()
if (run(process.execPath, ['scripts/build.js', 'main']).status !== 0) process.exit(1)

const { servePages } = await import('./lib/dev-server.js')
const options = { host: { type: 'string' }, advertise: { type: 'string' } }
const { values } = parseArgs({ options, strict: false })
process.env.RATTLECUP_DEV_SERVER = await servePages(values).catch((error) =>
  giveUp(`The pages could not be served: ${error.message}`),
)

// Real nights are kept apart from trials. A --data-dir given later on the line wins.
process.argv.splice(2, 0, '--data-dir', join(root, '.dev-data'))
await import('../out/main/cli.js')
// After --help or a wrong flag, Vite would keep the process alive.
process.exit()
