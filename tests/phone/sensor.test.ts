import { createPinia } from 'pinia'
import { expect, it } from 'vitest'
import { createApp } from 'vue'
import { BROWSER } from '../../src/phone/device/browser'
import { useSensor } from '../../src/phone/motion/sensor'

async function stateAfterAsking(requestPermission: () => Promise<string>) {
  const browser = { isSecureContext: true, DeviceMotionEvent: { requestPermission } }
  const pinia = createPinia()
  createApp({})
    .provide(BROWSER, Object.assign(new EventTarget(), browser) as any)
    .use(pinia)
  const sensor = useSensor(pinia)
  await sensor.ask()
  return sensor.state
}

it('says that motion is blocked when the guest has said no', async () => {
  expect(await stateAfterAsking(async () => 'denied')).toBe('denied')
})

it('keeps offering shake when the browser would not put the question', async () => {
  expect(await stateAfterAsking(() => Promise.reject(new Error('NotAllowedError')))).toBe('off')
})
