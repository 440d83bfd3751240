import { expect, test } from 'vitest'
import { Client } from '../support/client'
import { startRoom } from '../support/hub'
import { openStream } from '../support/web'

const numberOf = (screen: Client) => screen.frames.find(({ type }) => type === 'ok').screen
const codesSentTo = ({ frames }: Client) => [
  ...new Set(frames.filter(({ type }) => type === 'room').map(({ code }) => code)),
]

test('each screen has a number that hosts see, and that is never used again', async () => {
  const { hub, host, phones, sync } = await startRoom(['Ann'])
  const [first, second] = [await Client.screen(hub), await Client.screen(hub)]
  await second.close()
  await host.until(() => host.room.desk.screens.length === 1)
  const third = await Client.screen(hub)
  await sync()
  expect([first, second, third].map(numberOf)).toEqual([1, 2, 3])
  for (const { room } of [host, phones[0]])
    expect(room.desk.screens).toEqual([
      { number: 1, address: '127.0.0.1' },
      { number: 3, address: '127.0.0.1' },
    ])
})

test('a new code closes the screens that are not kept, before they hear it or a new password', async () => {
  const { hub, host } = await startRoom([])
  const kept = await Client.screen(hub)
  const strangers = [
    await Client.screen(hub),
    await (await openStream(hub)).greet({ role: 'screen', room: hub.room }),
  ]
  await Promise.all([
    host.must({ type: 'change-code', keep: [numberOf(kept)] }),
    host.must({ type: 'configure', wifi: { name: 'Bar', password: 'new password' } }),
  ])
  await kept.sync()
  expect(codesSentTo(kept)).toEqual([hub.room, host.room.code])
  expect(host.room.desk.screens.map(({ number }) => number)).toEqual([numberOf(kept)])
  for (const stranger of strangers) {
    expect((await stranger.sync()).code).toBe('closed')
    expect(codesSentTo(stranger)).toEqual([hub.room])
    expect(JSON.stringify(stranger.frames)).not.toContain('new password')
  }
  await expect(Client.screen(hub)).rejects.toThrow('wrong-room')
})

test('a guest who may not change the code closes no screen by trying', async () => {
  const { hub, phones } = await startRoom(['Ann', 'Bob'])
  const screen = await Client.screen(hub)
  expect((await phones[1].send({ type: 'change-code' })).reason).toBe('host-only')
  expect((await screen.sync()).type).toBe('ok')
})

test('a removed guest never hears the new code, and a seated phone is untouched', async () => {
  const { hub, host, phones } = await startRoom(['Ann', 'Bob'])
  const [ann, bob] = phones
  await host.must({ type: 'remove', player: bob.player })
  await host.must({ type: 'change-code' })
  expect((await bob.sync()).code).toBe('closed')
  expect(codesSentTo(bob)).toEqual([hub.room])
  await expect(Client.resume(hub, bob.token)).rejects.toThrow('wrong-room')

  expect((await ann.sync()).type).toBe('ok')
  expect((await Client.resume(hub, ann.token)).players).toEqual(ann.players)
})
