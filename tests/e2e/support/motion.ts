import type { Page } from '@playwright/test'

const SENSORS = ['accelerometer', 'linear-acceleration', 'gyroscope'] as const

/** Gives a page sensors that make Chromium send real `devicemotion` events. Call it before `goto`. */
export async function fitSensors(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  const push = (type: (typeof SENSORS)[number], x: number, z = 0) =>
    cdp.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz: { x, y: 0, z } } })
  for (const type of SENSORS) {
    await cdp.send('Emulation.setSensorOverrideEnabled', { enabled: true, type })
    await push(type, 0)
  }

  return {
    /** Swings the phone from side to side for as long as `during` takes, then holds it still. */
    async shake(during: () => Promise<unknown>) {
      let x = 25
      const swing = setInterval(() => void push('accelerometer', (x = -x), 9.8).catch(() => {}), 80)
      await during().finally(() => clearInterval(swing))
      await push('accelerometer', 0, 9.8)
    },

    /** Resolves once the page itself has felt this many swings. */
    swings: (count: number) =>
      page.evaluate(
        (left) =>
          new Promise<void>((resolve) => {
            let side = 0
            addEventListener('devicemotion', ({ accelerationIncludingGravity }) => {
              const now = Math.sign(accelerationIncludingGravity.x)
              if (now !== side && --left === 0) resolve()
              side = now
            })
          }),
        count,
      ),
  }
}
