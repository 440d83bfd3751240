import { expect, it } from 'vitest'
import { useStayAwake } from '#ui/stay-awake'

/** Like Safari, it grants a lock only to a tap. */
function phone() {
  const document = Object.assign(new EventTarget(), { hidden: false })
  const locks = []
  let tapping = false
  async function request() {
    if (!tapping) throw new Error('NotAllowedError')
    locks.push({ released: false })
    return locks.at(-1)
  }
  async function send(type: string) {
    await new Promise(setImmediate)
    tapping = type === 'click'
    document.dispatchEvent(new Event(type))
    tapping = false
  }
  useStayAwake({ document, navigator: { wakeLock: { request } } } as any)
  return { locks, send }
}

it('holds one lock, however often the guest taps', async () => {
  const { locks, send } = phone()
  await send('click')
  await send('click')
  expect(locks).toHaveLength(1)
})

it('gets the lock back at the first tap after the phone has slept', async () => {
  const { locks, send } = phone()
  await send('click')
  locks[0].released = true
  await send('visibilitychange')
  await send('click')
  expect(locks.map(({ released }) => released)).toEqual([true, false])
})
