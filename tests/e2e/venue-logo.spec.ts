import { crc32 } from 'node:zlib'
import type { Locator } from '@playwright/test'
import { PNG } from 'pngjs'
import { chooseLogo, deskUrl } from './support/desk'
import { expect, SMALL_TV, test } from './support/fixtures'
import { stageViews } from './support/stage'
import { venueViews } from '../support/views/venue'

/** A bar of one shade across the middle of a clear ground. */
function bar(shade: number, width = 120, height = 60) {
  const png = new PNG({ width, height })
  const third = png.data.length / 3
  png.data.fill(Buffer.from([shade, shade, shade, 255]), third, third * 2)
  return PNG.sync.write(png)
}

/** How far the bar stands out from the ground above it, from 0 to 255. */
async function contrastOf(logo: Locator) {
  const { data, width, height } = PNG.sync.read(await logo.screenshot())
  const green = (down: number) => data[(Math.floor(height * down) * width + (width >> 1)) * 4 + 1]
  return Math.abs(green(0.5) - green(0.2))
}

test('a vast logo is refused in words, and a large one is scaled down', async ({
  hub,
  host,
  openDevice,
}) => {
  await host.must({ type: 'configure', venue: true })
  const tv = await openDevice(SMALL_TV)
  await tv.goto(deskUrl(hub, 'venue'))
  const vast = bar(0)
  vast.writeUInt32BE(30_000, 16)
  vast.writeUInt32BE(30_000, 20)
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29)
  await chooseLogo(tv, 'vast.png', vast)
  await expect(tv.getByText('more than 8192 pixels wide or high')).toBeVisible()
  await host.sync()
  expect(host.room.logo).toBeNull()

  await chooseLogo(tv, 'large.png', bar(0, 6000, 300))
  await host.until(() => host.room.logo)
  await tv.goto(hub.tvUrl)
  await expect(tv.locator('.sign-up img')).toHaveJSProperty('naturalWidth', 1024)
})

for (const [colour, shade] of Object.entries({ white: 255, black: 0 })) {
  test(`a ${colour} logo on a clear ground shows on the TV and on paper`, async ({
    site,
    openDevice,
  }) => {
    const page = await openDevice(SMALL_TV)
    await page.route('**/logo', (route) =>
      route.fulfill({ contentType: 'image/png', body: bar(shade) }),
    )
    const { show } = await stageViews(page)
    show(...venueViews(2, 2, { logo: '/logo' }).signUp)
    const logo = page.getByRole('img', { name: 'The venue’s logo' }).first()
    await page.goto(site.tvUrl)
    await expect.poll(() => contrastOf(logo)).toBeGreaterThan(200)

    await page.goto(site.joinUrl.replace('/?', '/print?'))
    await page.emulateMedia({ media: 'print' })
    await expect.poll(() => contrastOf(logo)).toBeGreaterThan(200)
    await expect(logo).toHaveCSS('print-color-adjust', 'exact')
  })
}
