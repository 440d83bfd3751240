import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { createServer } from 'node:http'
import { isIPv6 } from 'node:net'
import { join } from 'node:path'
import { createLogger, createServer as createVite } from 'vite'
import { root } from './programs.js'

const tvRoutes = /^\/(tv|console|print)(\?|$)/
const phoneRoute = /^\/(\?|$)/

/** One Vite for each page, behind one port. The hub's own port cannot carry Vite's sockets. */
export async function servePages({ host, advertise }) {
  const server = createServer().listen(0, host)
  await once(server, 'listening')
  const { port } = server.address()

  const viteFor = (page) =>
    createVite({
      configFile: join(root, 'vite.dev.config.ts'),
      root: join(root, 'src', page),
      base: `/${page}/`,
      cacheDir: join(root, '.dev-data', 'vite', page),
      customLogger: createLogger('warn'),
      server: {
        middlewareMode: true,
        allowedHosts: [host, advertise].filter(Boolean),
        hmr: { server, clientPort: port },
        fs: { allow: [join(root, 'src'), realpathSync(join(root, 'node_modules'))] },
      },
    })
  const [tv, phone] = await Promise.all([viteFor('renderer'), viteFor('phone')])

  server.on('request', (request, response) => {
    if (tvRoutes.test(request.url)) request.url = '/renderer/'
    if (phoneRoute.test(request.url)) request.url = '/phone/'
    const vite = request.url.startsWith('/renderer/') ? tv : phone
    vite.middlewares(request, response)
  })
  const address = host ?? '127.0.0.1'
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`
}
