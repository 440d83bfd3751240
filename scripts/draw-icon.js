// Draws resources/icon.png, from which electron-builder makes each system's icon, and Pocket's: npm run icon
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { launchOptions } from './lib/chromium.js'
import { root } from './lib/programs.js'

const size = 1024
const cupBody =
  'M-150-215q0-22 22-28 128-26 256 0 22 6 22 28l58 400q4 26-22 32-186 42-372 0-26-6-22-32z'

const pip = (x, y) => `<circle cx="${x}" cy="${y}" r="19" fill="#140f0d"/>`
const five = pip(0, 0) + [-52, 52].flatMap((x) => [pip(x, -52), pip(x, 52)]).join('')
const one = '<circle r="33" fill="#c8372d"/>'

const die = (x, y, angle, pips) => `
  <g transform="translate(${x} ${y}) rotate(${angle})">
    <rect x="-100" y="-84" width="200" height="200" rx="42" fill="#b8ab8c" filter="url(#shadow)"/>
    <rect x="-100" y="-100" width="200" height="200" rx="42" fill="#fbf4e2"/>${pips}
  </g>`

// The margin is the one that macOS expects round an icon's tile.
const icon = `
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" style="display:block">
  <radialGradient id="felt" cy=".42" r=".7">
    <stop stop-color="#27946f"/><stop offset="1" stop-color="#0a3428"/>
  </radialGradient>
  <linearGradient id="leather">
    <stop stop-color="#a52a22"/><stop offset=".3" stop-color="#ee7263"/>
    <stop offset=".6" stop-color="#c8372d"/><stop offset="1" stop-color="#7d1d17"/>
  </linearGradient>
  <filter id="shadow" x="-30%" y="-30%" width="160%" height="170%">
    <feDropShadow dy="16" stdDeviation="14" flood-opacity=".45"/>
  </filter>
  <rect x="100" y="100" width="824" height="824" rx="186" fill="#3d2416"/>
  <rect x="132" y="132" width="760" height="760" rx="156" fill="url(#felt)" stroke="#f2c15b" stroke-width="10"/>
  <g transform="translate(462 420) rotate(-20) scale(.92)">
    <path d="${cupBody}" fill="url(#leather)" filter="url(#shadow)"/>
    <path d="M-150-160q150 36 300 0M-190 140q190 46 380 0" fill="none" stroke="#f2c15b"
      stroke-width="11" stroke-dasharray="24 22" stroke-linecap="round"/>
  </g>
  ${die(470, 725, -12, five)}${die(708, 668, 16, one)}
</svg>`

const browser = await chromium.launch(launchOptions())
const page = await browser.newPage({ viewport: { width: size, height: size } })
await page.setContent(`<body style="margin:0">${icon}</body>`)
await page.screenshot({ path: join(root, 'resources', 'icon.png'), omitBackground: true })

// A phone cuts its own shape out of a Home Screen icon, and spares only the middle.
const cup = readFileSync(join(root, 'src', 'phone', 'icon.svg'), 'utf8')
for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side })
  await page.setContent(`<body style="margin:16vw 17vw 0;background:#1b8562">${cup}</body>`)
  await page.screenshot({ path: join(root, 'src', 'pocket', 'public', `icon-${side}.png`) })
}
await browser.close()
