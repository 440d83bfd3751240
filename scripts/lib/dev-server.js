import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { createServer } from 'node:http'
import { isIPv6 } from 'node:net'
import { join } from 'node:path'
import { createLogger, createServer as createVite } from 'vite'
import { root } from './programs.js'

const ROUTES = {
  '/': 'phone',
  '/tv': 'renderer',
  '/console': 'desk',
  '/print': 'desk',
  '/pocket': 'pocket',
}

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
        fs: {
          allow: [
            join(root, 'src'),
            join(root, 'resources'),
            realpathSync(join(root, 'node_modules')),
          ],
        },
      },
    })
  const pages = ['renderer', 'phone', 'desk', 'pocket']
  const [renderer, phone, desk, pocket] = await Promise.all(pages.map(viteFor))

  server.on('request', (request, response) => {
    const page = ROUTES[request.url.split('?')[0]]
    if (page) request.url = `/${page}/`
    const vite = { renderer, desk, pocket }[request.url.split('/')[1]] ?? phone
    vite.middlewares(request, response)
  })
  const address = host ?? '127.0.0.1'
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`
}
