import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron as electron, expect, test } from '@playwright/test'
import { hasDisplay } from '#main/command-line/command'
import { electronBinary, electronPackage } from '#main/command-line/electron-binary'
import { root } from '../../scripts/lib/programs.js'

const binary = electronBinary(electronPackage(root))
const canRun = Boolean(binary) && hasDisplay(process.platform, process.env)

test('the desktop app shows a demo in a sandboxed window, survives a crash and quits', async () => {
  test.skip(
    !canRun && !process.env.RATTLECUP_EXPECT_ELECTRON,
    "needs Electron's binary and a display",
  )
  expect(canRun).toBe(true)

  const dataDir = mkdtempSync(join(tmpdir(), 'rattlecup-'))
  const app = await electron.launch({
    executablePath: binary,
    args: [root, '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir, '--demo'],
    chromiumSandbox: process.getuid?.() !== 0,
  })
  const child = app.process()
  const pageText = () =>
    app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      if (webContents.isCrashed() || webContents.isLoading()) return ''
      return webContents.executeJavaScript('document.body.innerText')
    })

  try {
    const page = await app.firstWindow()
    await expect(page).toHaveURL(/^http:\/\/127\.0\.0\.1:\d+\/tv/)
    // The join address reaches the page only over its socket.
    const joinAddress = new URL(page.url()).host
    await expect.poll(pageText).toContain(joinAddress)

    expect(await page.evaluate('[typeof require, typeof process]')).toEqual([
      'undefined',
      'undefined',
    ])
    expect(await page.evaluate('window.open("/tv")')).toBeNull()
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied')

    await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const reloaded = new Promise<void>((resolve) => webContents.once('did-finish-load', resolve))
      webContents.forcefullyCrashRenderer()
      return reloaded
    })
    await expect.poll(pageText).toContain(joinAddress)
  } finally {
    await app.close()
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 })
  }
  await expect.poll(() => child.exitCode).toBe(0)
})
