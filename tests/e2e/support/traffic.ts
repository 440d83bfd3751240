import type { Page } from '@playwright/test'

/** Records what a page downloads, with each response's size on the wire, headers included. */
export async function recordTraffic(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  const downloads = new Map<string, { url: string; font: boolean; bytes?: number }>()
  cdp.on('Network.requestWillBeSent', ({ requestId, request, type }) =>
    downloads.set(requestId, { url: request.url, font: type === 'Font' }),
  )
  cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    const download = downloads.get(requestId)
    if (download) download.bytes = encodedDataLength
  })
  await cdp.send('Network.enable')

  const total = (font: boolean) =>
    [...downloads.values()].reduce((sum, it) => sum + (it.font === font ? (it.bytes ?? 0) : 0), 0)
  return {
    urls: () => [...downloads.values()].map(({ url }) => url),
    bytes: () => total(false),
    fontBytes: () => total(true),
  }
}
