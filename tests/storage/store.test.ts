import { readFileSync, rmSync, statSync, symlinkSync, writeFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { filesIn, startRoom, startTestHub, tempFolder } from '../support/hub'
import { bid, roll } from '../support/rounds'

const HOUR = 60 * 60_000
const FILES = [
  'night.journal',
  'results.journal',
  'settings.json',
  'league.json',
  'certificate.json',
]

/** A night with one finished game and another under way, and the hub closed. */
async function savedNight() {
  const clock = fakeClock()
  const { hub, host, phones, onTurn, sync } = await startRoom(['Ann', 'Bob'], { clock })
  await host.must({ type: 'configure', pace: 'instant' })
  const stops = phones.map((phone) => autoplay(phone))
  await host.must({ type: 'start', game: 'bash' })
  await host.until(() => host.game.phase === 'over')
  stops.forEach((stop) => stop())
  await host.must({ type: 'start', game: 'liars-dice' })
  await sync()
  for (const phone of phones) await phone.act(roll)
  await onTurn().act(bid(2, 3))
  await sync()
  const games = phones.map((phone) => phone.game)
  await hub.close()

  const path = (name) => join(hub.dataDir, name)
  const reopen = (later = 0) =>
    startTestHub({ dataDir: hub.dataDir, seed: 2, clock: fakeClock(clock.now() + later) })
  const contents = () =>
    Object.fromEntries(filesIn(hub.dataDir).map((name) => [name, readFileSync(path(name), 'utf8')]))
  return { hub, phones, games, path, reopen, contents }
}

describe('starting again', () => {
  test('within 12 hours resumes the night: port, code, key, pace, seats, hands and turn', async () => {
    const { hub, phones, games, reopen } = await savedNight()
    const again = await reopen(12 * HOUR)
    expect(again.port).toEqual(hub.port)
    expect(again.room).toEqual(hub.room)
    expect(again.hostKey).toEqual(hub.hostKey)
    const back = await Client.resume(again, phones[0].token)
    expect(back.game).toEqual(games[0])
    expect(back.room.pace).toBe('instant')
    expect(back.room.summary.games).toBe(1)
  })

  test("after longer begins a new night, and keeps the old one's results but not its dice", async () => {
    const { hub, reopen, contents } = await savedNight()
    const host = await Client.host(await reopen(12 * HOUR + 1))
    expect(host.room.code).toEqual(hub.room)
    expect(host.room.players).toEqual([])
    expect(host.game).toBeNull()
    expect(
      (await host.must({ type: 'league' })).league.standings.map(({ points }) => points),
    ).toEqual([14, 10])
    expect(JSON.stringify(contents())).not.toContain('hands')
  })

  test('is refused while another instance has the folder', async () => {
    const { dataDir } = await startTestHub()
    await expect(startTestHub({ dataDir })).rejects.toThrow('already running')
  })
})

describe('what is on disk', () => {
  test('holds no token, and hidden dice only in the journal', async () => {
    const { phones, games, contents } = await savedNight()
    const hand = JSON.stringify(games[0].private[phones[0].player].hand)
    const holding = (text) =>
      Object.entries(contents()).flatMap(([name, file]) =>
        file.replace(/\s/g, '').includes(text) ? name : [],
      )
    expect(holding(phones[0].token)).toEqual([])
    expect(holding(hand)).toEqual(['night.journal'])
  })

  test("loses a game's dice when it ends", async () => {
    const { reopen, contents } = await savedNight()
    await (await Client.host(await reopen())).must({ type: 'end' })
    expect(contents()['night.journal']).not.toMatch(/"hands?"/)
  })

  test.skipIf(process.platform === 'win32')('is readable only by the user', async () => {
    const { path } = await savedNight()
    const modes = filesIn(path('.')).map((name) => statSync(path(name)).mode & 0o777)
    expect([...new Set(modes)]).toEqual([0o600])
  })
})

describe('a bad file', () => {
  test('a journal torn anywhere in its last line loses only that line, silently', async () => {
    const { phones, games, path, reopen } = await savedNight()
    const whole = readFileSync(path('night.journal'))
    const start = whole.lastIndexOf('\n', -2) + 1
    for (const length of [start + 1, start + 9, whole.length - 40, whole.length - 1]) {
      writeFileSync(path('night.journal'), whole.subarray(0, length))
      const again = await reopen()
      expect((await Client.resume(again, phones[0].token)).game.turn).toEqual(games[0].turn - 1)
      expect(again.warnings).toEqual([])
      await again.close()
    }
  })

  test('a journal damaged further up is set aside, and play resumes from before the damage', async () => {
    const { phones, games, path, reopen, contents } = await savedNight()
    const damaged = `${contents()['night.journal'].replace('"count":2', '"count":3')}more\n`
    writeFileSync(path('night.journal'), damaged)
    const again = await reopen()
    expect((await Client.resume(again, phones[0].token)).game.turn).toBe(games[0].turn - 1)
    expect(Object.values(contents())).toContain(damaged)
  })

  test('what can be read of a damaged journal outlasts a start that fails', async () => {
    const { phones, games, path, reopen, contents } = await savedNight()
    writeFileSync(path('night.journal'), `${contents()['night.journal']}rubbish\n`)
    const { port } = await startTestHub()
    await expect(startTestHub({ dataDir: path('.'), port })).rejects.toThrow('in use')
    expect((await Client.resume(await reopen(), phones[0].token)).game).toEqual(games[0])
  })

  test.each(
    FILES.flatMap((name) =>
      ['', '{"format":1,"cod', '{"format":1}\n', '\0\0\0\0'].map((text) => [name, text]),
    ),
  )('%s holding %j is set aside untouched, and the host is told', async (name, text) => {
    const dataDir = tempFolder()
    writeFileSync(join(dataDir, name), text)
    const { hub, host } = await startRoom(['Ann'], { dataDir })
    const [{ kind, file }] = host.room.desk.notices
    expect(kind).toBe('set-aside')
    expect(readFileSync(join(dataDir, file), 'utf8')).toEqual(text)
    expect(hub.warnings).toEqual([expect.stringContaining(file)])
  })

  test.each(FILES)('%s from a newer version is refused, and nothing is touched', async (name) => {
    const { path, reopen, contents } = await savedNight()
    writeFileSync(path('logo.json'), 'damaged, but not for this version to move')
    writeFileSync(path(name), contents()[name].replace(/"format": ?2/, '"format":3'))
    const before = contents()
    await expect(reopen()).rejects.toThrow(`${name} is from a newer Rattlecup`)
    expect(contents()).toEqual(before)
  })

  test('settings saved by Notepad still open', async () => {
    const { hub, path, reopen, contents } = await savedNight()
    writeFileSync(
      path('settings.json'),
      `\ufeff${contents()['settings.json'].replaceAll('\n', '\r\n')}`,
    )
    expect((await reopen()).room).toBe(hub.room)
  })
})

describe('a failing disk', () => {
  test('that cannot be written at all: play goes on, the host is told, and saving resumes when it can', async () => {
    const blocker = join(tempFolder(), 'blocker')
    writeFileSync(blocker, '')
    const clock = fakeClock()
    const dataDir = join(blocker, 'data')
    const { hub, host, phones } = await startRoom(['Ann', 'Bob'], { dataDir, clock })
    await host.must({ type: 'start', game: 'bash' })
    expect(host.room.desk.notices).toEqual([{ kind: 'not-saving' }])
    expect(hub.warnings.length).toBe(1)

    rmSync(blocker)
    await clock.advance(5000)
    await host.until(() => host.room.desk.notices.length === 0)
    await hub.close()
    expect(
      (await Client.resume(await startTestHub({ dataDir, clock }), phones[0].token)).game.game,
    ).toBe('bash')
  })

  test.skipIf(!existsSync('/dev/full'))(
    'that fills up in mid-game: the move is still played',
    async () => {
      const { phones, path, reopen } = await savedNight()
      const again = await reopen()
      rmSync(path('night.journal'))
      symlinkSync('/dev/full', path('night.journal'))
      const host = await Client.host(again)
      const phone = await Client.resume(
        again,
        phones.find(({ player }) => player === host.game.active).token,
      )
      expect((await phone.act(bid(3, 3))).type).toBe('ok')
      expect(await host.until(() => host.room.desk.notices[0])).toEqual({ kind: 'not-saving' })
      expect(again.warnings).toEqual([expect.stringContaining('ENOSPC')])
      rmSync(path('night.journal'))
    },
  )
})

test('each game keeps its house rules through the other game and a restart', async () => {
  const { hub, host } = await startRoom(['Ann', 'Bob'])
  await host.must({ type: 'pick', game: 'liars-dice', rules: { dice: 2 } })
  await host.must({ type: 'start', game: 'bash', rules: { lives: 3 } })
  await hub.close()

  const { room } = await Client.host(await startTestHub({ dataDir: hub.dataDir }))
  expect(room.lineups).toMatchObject([
    { game: 'liars-dice', rules: { dice: 2 } },
    { game: 'bash', rules: { lives: 3 } },
  ])
})
