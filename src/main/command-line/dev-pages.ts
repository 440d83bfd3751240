import { request as forward } from 'node:http'
import type { AppOptions } from '../app'

/** Under `npm run dev` the pages come from Vite, through the hub, so that they keep its origin. */
export function pagesFrom(devServer: string): AppOptions['pages'] {
  return (request, response) => {
    const headers = { ...request.headers, host: new URL(devServer).host }
    forward(devServer, { path: request.url, headers }, (page) => {
      response.writeHead(page.statusCode ?? 502, page.headers)
      page.pipe(response)
    })
      .on('error', () => response.destroy())
      .end()
  }
}
