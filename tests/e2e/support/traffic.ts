import { expect, type Page } from '@playwright/test'

/** Records what a page downloads, with each response's size on the wire, headers included. */
export async function recordTraffic(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  const downloads = new Map<string, { url: string; bytes?: number }>()
  cdp.on('Network.requestWillBeSent', ({ requestId, request }) =>
    downloads.set(requestId, { url: request.url }),
  )
  cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    const download = downloads.get(requestId)
    if (download) download.bytes = encodedDataLength
  })
  cdp.on('Network.loadingFailed', ({ requestId }) => downloads.delete(requestId))
  await cdp.send('Network.enable')

  const state = () => JSON.stringify([...downloads.values()])
  return {
    /** Resolves once nothing is on its way, and two looks in a row have found nothing new. */
    async settled() {
      let last = ''
      const quiet = () =>
        last === (last = state()) && [...downloads.values()].every((it) => it.bytes !== undefined)
      await expect.poll(quiet, { intervals: [200] }).toBe(true)
    },
    urls: () => [...downloads.values()].map(({ url }) => url),
    /** Of the files whose address matches, or of all. */
    bytes: (matching = /./) =>
      [...downloads.values()]
        .filter(({ url }) => matching.test(url))
        .reduce((sum, { bytes = 0 }) => sum + bytes, 0),
  }
}
