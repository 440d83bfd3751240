import { readdirSync } from 'node:fs'
import { createServer } from 'vite'
import { expectAccessible } from './support/axe'
import { expect, SMALL_TV, test } from './support/fixtures'

const parts = ['kit', 'cast', 'props']
  .flatMap((folder) => readdirSync(`src/ui/${folder}`))
  .flatMap((file) => /^(\w+)\.vue$/.exec(file)?.[1] ?? [])
  .sort()

test('the gallery shows every part of the kit, the cast and its props, and passes axe on each surface', async ({
  openDevice,
}) => {
  const vite = await createServer({
    root: 'tools/gallery',
    configFile: 'vite.dev.config.ts',
    logLevel: 'error',
    server: { host: '127.0.0.1', watch: null },
  })
  try {
    await vite.listen()
    const page = await openDevice(SMALL_TV)
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
    await page.goto(vite.resolvedUrls.local[0])
    await expect
      .poll(async () => (await page.locator('section > h2').allTextContents()).sort())
      .toEqual(parts)

    for (const { scale, ground } of [
      { scale: 'tv', ground: 'light' },
      { scale: 'phone', ground: 'dark' },
    ]) {
      await press(scale)
      await press(ground)
      await expectAccessible(page)
    }
    await press('Open as a page')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sheet')
    await expectAccessible(page)
  } finally {
    await vite.close()
  }
})
