// npm run dev: the `rattlecup` command, with both pages served by Vite and reloaded as they are edited.
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { root, run } from './lib/programs.js'
import { ensureInstalled } from './lib/setup.js'

ensureInstalled()
if (run(process.execPath, ['scripts/build.js', 'main']).status !== 0) process.exit(1)

const { servePages } = await import('./lib/dev-server.js')
const { values } = parseArgs({ options: { host: { type: 'string' } }, strict: false })
process.env.RATTLECUP_DEV_SERVER = await servePages(values.host)

// Real nights are kept apart from trials. A --data-dir given later on the line wins.
process.argv.splice(2, 0, '--data-dir', join(root, '.dev-data'))
await import('../out/main/cli.js')
