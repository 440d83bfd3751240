import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from './programs.js'

const onMac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
)

const onWindows = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']
  .flatMap((program) =>
    ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) => [
      process.env[name],
      program,
    ]),
  )
  .filter(([folder]) => folder)
  .map((parts) => join(...parts))

/** An installed Chrome, Chromium or Edge. Without one, Playwright uses its own. */
export function findChromium() {
  return (
    process.env.CHROME_PATH ||
    findProgram('google-chrome', 'google-chrome-stable', 'chromium', 'microsoft-edge') ||
    [...onMac, ...onWindows].find(existsSync)
  )
}

const UNWANTED = [
  // Each would start a renderer for every window, which costs more than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // This flag replaces Playwright's own, so it repeats what the tests rely on.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
]

/** Launch options under which lan.test is an insecure origin on loopback, and nothing else resolves. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--disable-features=${UNWANTED.join(',')}`,
      '--no-proxy-server',
      '--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  }
}
