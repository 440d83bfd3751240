import { createPinia } from 'pinia'
import { afterEach, expect, it, vi } from 'vitest'
import { useSensor } from '../../src/phone/motion/sensor'

afterEach(() => void vi.unstubAllGlobals())

async function stateAfterAsking(requestPermission: () => Promise<string>) {
  const browser = { isSecureContext: true, DeviceMotionEvent: { requestPermission } }
  vi.stubGlobal('window', Object.assign(new EventTarget(), browser))
  const sensor = useSensor(createPinia())
  await sensor.ask()
  return sensor.state
}

it('says that motion is blocked when the guest has said no', async () => {
  expect(await stateAfterAsking(async () => 'denied')).toBe('denied')
})

it('keeps offering shake when the browser would not put the question', async () => {
  expect(await stateAfterAsking(() => Promise.reject(new Error('NotAllowedError')))).toBe('off')
})
