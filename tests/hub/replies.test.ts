import fc from 'fast-check'
import { expect, test } from 'vitest'
import { serialise } from '#main/hub/replies'

const ok = (carried: object) => ({ type: 'ok' as const, id: 1, ...carried })

test('a reply that is written in slices reads as one that is written at once', async () => {
  const sameJson = fc.asyncProperty(fc.jsonValue({ stringUnit: 'binary' }), async (value) => {
    const reply = ok({ value, absent: undefined })
    expect(await serialise(reply)).toEqual([JSON.stringify(reply)])
  })
  await fc.assert(sameJson, { seed: 1 })
})

test('a long reply comes whole, or in short parts that join up to it', async () => {
  const reply = ok({
    csv: '"Zoë",🎲\r\n'.repeat(20_000),
    lines: Array.from({ length: 5001 }, (_, place) => ({ place })),
  })
  expect((await serialise(reply)).map((text) => JSON.parse(text))).toEqual([reply])

  const parts = (await serialise(reply, true)).map((text) => JSON.parse(text))
  expect(JSON.parse(parts.map(({ text }) => text).join(''))).toEqual(reply)
  expect(parts.findIndex(({ last }) => last)).toBe(parts.length - 1)
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThan(40_000)
})

test('other work gets turns while a long reply is written', async () => {
  let hadTurn = false
  setImmediate(() => (hadTurn = true))
  await serialise(ok({ csv: 'x'.repeat(100_000) }))
  expect(hadTurn).toBe(true)
})
