// Sets up what the browser tests need, saying what it installs.
import { existsSync } from 'node:fs'
import { findChromium } from './chromium.js'
import { commandOf, findProgram, run, say } from './programs.js'

const webKitPrograms = {
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
  'dbus-x11': 'dbus-launch',
}

// Layout tests measure Chinese text and emoji, which would otherwise be empty boxes.
const fontFiles = {
  'fonts-noto-cjk': '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc',
  'fonts-noto-color-emoji': '/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf',
}

function missingDebianPackages() {
  return [
    ...(findChromium() ? [] : ['chromium']),
    ...Object.keys(webKitPrograms).filter((name) => !findProgram(webKitPrograms[name])),
    ...Object.keys(fontFiles).filter((name) => !existsSync(fontFiles[name])),
  ]
}

function installWithApt(packages) {
  say(`Installing with apt: ${packages.join(', ')}.`)
  const apt = (...args) =>
    run('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 2],
    }).status === 0
  const install = (...names) => apt('install', '-y', '--no-install-recommends', ...names)
  apt('update')
  // One package that this system lacks must not keep the others out.
  if (!install(...packages)) packages.forEach((name) => install(name))
}

export async function ensureBrowsers() {
  if (process.getuid?.() === 0 && findProgram('apt-get')) {
    const missing = missingDebianPackages()
    if (missing.length > 0) installWithApt(missing)
  }
  if (findChromium()) return

  const { chromium } = await import('@playwright/test')
  if (existsSync(chromium.executablePath())) return
  say("No Chrome, Chromium or Edge was found. Installing Playwright's Chromium.")
  run(process.execPath, [commandOf('@playwright/test', 'playwright'), 'install', 'chromium'])
}
