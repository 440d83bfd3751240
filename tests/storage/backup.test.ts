import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LIMITS } from '#shared/limits'
import { playTournament } from '../support/autoplay'
import { backupRequest, venueAt } from '../support/backup'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { filesIn, startRoom, startTestHub, tempFolder } from '../support/hub'
import { png, putLogo } from '../support/logo'
import { open, request } from '../support/web'

const FIXTURES = readdirSync('tests/fixtures').flatMap((format) =>
  readdirSync(`tests/fixtures/${format}`).map((night) => `tests/fixtures/${format}/${night}`),
)

/** A venue with a name, a logo, a slide and one night in its league. */
async function goose() {
  const room = await startRoom(['Maya', 'Dave', 'Ann'])
  const { hub, host, phones } = room
  const wifi = { name: 'Goose', password: 'hunter22' }
  await host.must({ type: 'configure', venueName: 'The Goose', wifi })
  await host.must({ type: 'add-slide', text: 'Quiz on Monday' })
  await putLogo(hub, png())
  await playTournament(host, phones)
  return { ...room, file: (await backupRequest(hub)).text }
}

const otherLaptop = (names = [], options = {}) => startRoom(names, { seed: 9, ...options })
const leagueOf = async (host) => (await host.must({ type: 'league' })).league

describe('a backup', () => {
  test('takes a venue to another laptop, which keeps its own key, and outlasts a restart', async () => {
    const from = await goose()
    const { hub, host } = await otherLaptop()
    expect((await backupRequest(hub, 'PUT', from.file)).status).toBe(200)
    await host.until(() => host.room.logo && host.room.slides.length)
    expect(host.room).toMatchObject({ code: from.hub.room, venueName: 'The Goose' })
    expect(await leagueOf(host)).toEqual(await leagueOf(from.host))
    expect((await request(hub, host.room.logo)).body).toEqual(png())

    await hub.close()
    const again = await startTestHub({ dataDir: hub.dataDir })
    expect(again).toMatchObject({ hostKey: hub.hostKey, room: from.hub.room })
    expect(await venueAt(again)).toEqual(await venueAt(from.hub))
  })

  test.each(FIXTURES)('of %s, made in mid-play, restores whole', async (fixture) => {
    const dataDir = tempFolder()
    cpSync(`${fixture}/data`, dataDir, { recursive: true })
    const { savedAt } = JSON.parse(readFileSync(`${fixture}/expected.json`, 'utf8'))
    const from = await startTestHub({ dataDir, clock: fakeClock(savedAt) })
    const { text } = await backupRequest(from)
    expect(text).not.toMatch(/"(hands?|token|hostKey)"|"dice":\[/)
    expect(text).not.toContain(from.hostKey)

    const { hub } = await otherLaptop()
    expect((await backupRequest(hub, 'PUT', text)).status).toBe(200)
    expect(await venueAt(hub)).toEqual(await venueAt(from))
  })

  test('that was saved by a release still restores', async () => {
    const { hub, host } = await otherLaptop()
    await backupRequest(hub, 'PUT', readFileSync('tests/storage/fixtures/backup-format-2.json'))
    await host.until(() => host.room.logo && host.room.slides.length)
    expect(host.room.venueName).toBe('The Crooked Goose')
    expect((await leagueOf(host)).standings).toHaveLength(4)
  })

  test.each(['GET', 'POST', 'PUT'])('is for staff alone: %s', async (method) => {
    const { hub, phones } = await startRoom(['Maya'])
    const { status, json } = await backupRequest(hub, method, undefined, phones[0].token)
    expect({ status, reason: json.reason }).toEqual({ status: 403, reason: 'host-only' })
  })
})

describe('restoring', () => {
  test('is checked first, which says what would be replaced and replaces nothing', async () => {
    const from = await goose()
    const { hub } = await otherLaptop()
    const before = await venueAt(hub)
    expect((await backupRequest(hub, 'POST', from.file)).json).toMatchObject({
      now: {
        name: '',
        code: hub.room,
        nights: 0,
        people: 0,
        lastNight: null,
        logo: false,
        slides: 0,
      },
      backup: {
        name: 'The Goose',
        code: from.hub.room,
        nights: 1,
        people: 3,
        logo: true,
        slides: 1,
      },
    })
    expect(await venueAt(hub)).toEqual(before)
  })

  test('keeps what was there as a backup that undoes it, even when it is done twice at once', async () => {
    const { hub } = await goose()
    const before = await venueAt(hub)
    const { text: empty } = await backupRequest((await otherLaptop()).hub)
    const twice = await Promise.all([1, 2].map(() => backupRequest(hub, 'PUT', empty)))
    expect(await venueAt(hub)).toMatchObject({ people: [], logo: null, slides: [] })

    const kept = twice.map(({ json }) => readFileSync(join(hub.dataDir, json.kept), 'utf8'))
    await backupRequest(
      hub,
      'PUT',
      kept.find((it) => it.includes('The Goose')),
    )
    expect(await venueAt(hub)).toEqual(before)
  })

  test('leaves tonight’s guests seated, and their next results go to the people they are', async () => {
    const { file } = await goose()
    const { hub, host, phones, sync } = await otherLaptop(['Maya', 'Dave', 'Zed'])
    await playTournament(host, phones)
    await backupRequest(hub, 'PUT', file)
    await sync()
    await playTournament(host, phones)
    const nights = (await leagueOf(host)).standings.map(({ name, nights }) => [name, nights])
    expect(Object.fromEntries(nights)).toEqual({ Maya: 2, Dave: 2, Ann: 1, Zed: 1 })
  })

  test('tonight’s own backup makes nobody twice', async () => {
    const { hub, host, phones, file } = await goose()
    await host.must({ type: 'rename', player: phones[0].player, name: 'Queen M' })
    await backupRequest(hub, 'PUT', file)
    await playTournament(host, phones)
    const { standings, nights } = await leagueOf(host)
    expect(standings.map(({ name }) => name).sort()).toEqual(['Ann', 'Dave', 'Maya'])
    expect(nights).toHaveLength(2)
  })

  test('keeps a guest’s word that they are someone else, and a guess as a guess', async () => {
    const { file } = await goose()
    const { hub, host, phones, sync } = await otherLaptop(['Maya', 'Dave'])
    const [maya, dave] = phones
    await backupRequest(hub, 'PUT', file)
    await sync()
    const [{ person }] = maya.room.known
    await maya.must({ type: 'identify', player: maya.player, person, same: false })
    await backupRequest(hub, 'PUT', file)
    await sync()
    expect(maya.room.known).toEqual([])

    await playTournament(host, phones)
    const { text: tonight } = await backupRequest(hub)
    for (const backup of [(await backupRequest((await otherLaptop()).hub)).text, tonight])
      await backupRequest(hub, 'PUT', backup)
    await sync()
    expect(dave.room.known).toMatchObject([{ name: 'Dave', sure: false }])
  })

  test.each([
    ['tonight', false],
    ['an earlier night', true],
  ])('does not bring back, from %s, a guest who was forgotten tonight', async (_when, later) => {
    const { hub, host, phones, file } = await goose()
    if (later) {
      await host.must({ type: 'new-night' })
      const maya = await Client.open(hub.socketUrl)
      await maya.greet({ role: 'phone', room: hub.room, token: phones[0].token })
      await maya.must({ type: 'join', name: 'Maya' })
      await host.until(() => host.room.players.length === 1)
    }
    await host.must({ type: 'forget-player', player: host.room.players[0].id })
    const { json } = await backupRequest(hub, 'PUT', file)
    const names = ({ people }) => people.map(({ name }) => name).sort()
    expect(names(await venueAt(hub))).toEqual(['Ann', 'Dave'])
    await hub.close()
    expect(names(JSON.parse(readFileSync(join(hub.dataDir, json.kept), 'utf8')))).toEqual([
      'Ann',
      'Dave',
    ])
  })

  test('says so if a picture could not be saved', async () => {
    const { file } = await goose()
    const { hub } = await otherLaptop()
    expect((await backupRequest(hub, 'PUT', file)).json.picturesSaved).toBe(true)
    rmSync(join(hub.dataDir, 'slide-1.json'))
    mkdirSync(join(hub.dataDir, 'slide-1.json'))
    expect((await backupRequest(hub, 'PUT', file)).json.picturesSaved).toBe(false)
  })

  test('shuts out a phone that knows only the old code', async () => {
    const { file } = await goose()
    const { hub } = await otherLaptop()
    const idle = await Client.phone(hub)
    await backupRequest(hub, 'PUT', file)
    await expect(Client.resume(hub, idle.token)).rejects.toThrow()
  })

  test('a person who is deleted afterwards goes from what was kept, and nobody else does', async () => {
    const { hub, host, file } = await goose()
    const { json } = await backupRequest(hub, 'PUT', file)
    await host.must({ type: 'new-night' })
    const { person } = (await leagueOf(host)).standings.find(({ name }) => name === 'Ann')
    await host.must({ type: 'delete-person', person })
    const left = await venueAt(hub)
    await hub.close()
    const read = (name) => readFileSync(join(hub.dataDir, name), 'utf8')
    expect(filesIn(hub.dataDir).filter((name) => read(name).includes('"Ann"'))).toEqual([])
    expect({ ...JSON.parse(read(json.kept)), savedAt: undefined }).toEqual(left)
  })
})

describe('nothing is replaced', () => {
  async function expectRefusal(hub, file, reason) {
    const [before, files] = [await venueAt(hub), filesIn(hub.dataDir)]
    for (const method of ['POST', 'PUT']) {
      const { json } = await backupRequest(hub, method, file)
      expect(json).toEqual({ reason, message: expect.stringMatching(/\w\.$/) })
    }
    expect(await venueAt(hub)).toEqual(before)
    expect(filesIn(hub.dataDir)).toEqual(files)
  }

  const edited = (change) => (file) => {
    const backup = JSON.parse(file)
    return JSON.stringify({ ...backup, ...change(backup) })
  }
  const BAD_FILES = {
    'an empty file': ['not-a-backup', () => ''],
    'a picture': ['not-a-backup', () => png()],
    'a league’s own file': ['not-a-backup', edited(() => ({ kind: undefined }))],
    'a newer backup': ['newer', edited(() => ({ format: 3, people: 'in another shape' }))],
    'no format': ['damaged', edited(() => ({ format: null }))],
    'half a backup': ['damaged', (file) => file.slice(0, file.length / 2)],
    'all but its end': ['damaged', (file) => file.slice(0, -3)],
    'a bad last record': ['damaged', edited((it) => ({ appearances: [...it.appearances, {}] }))],
    'a missing person': ['damaged', edited((it) => ({ people: it.people.slice(1) }))],
    'a night twice': ['damaged', edited((it) => ({ entries: [...it.entries, ...it.entries] }))],
    'a date that is none': ['damaged', edited(() => ({ savedAt: 1e300 }))],
    'a logo that is no picture': ['damaged', edited(() => ({ logo: { base64: btoa('<svg/>') } }))],
    'a vast slide': [
      'damaged',
      edited(() => ({ slides: [{ base64: png({ width: 9000 }).toString('base64') }] })),
    ],
    'eleven slides': ['damaged', edited((it) => ({ slides: Array(11).fill(it.slides[0]) }))],
  }

  test.each(Object.entries(BAD_FILES))('by %s', async (_name, [reason, spoil]) => {
    const { file } = await goose()
    await expectRefusal((await otherLaptop()).hub, spoil(file), reason)
  })

  test('by a file that is too large, which is refused before it is sent', async () => {
    const { hub } = await otherLaptop()
    const headers = {
      authorization: `Bearer ${hub.hostKey}`,
      'content-length': LIMITS.backupBytes + 1,
    }
    const response = await open(hub, '/backup', { method: 'PUT', headers, body: '{' })
    response.destroy()
    expect(response.statusCode).toBe(413)
  })

  test('in mid-game', async () => {
    const { file } = await goose()
    const { hub, host } = await otherLaptop(['Maya', 'Dave'], { clock: fakeClock() })
    await host.must({ type: 'start', game: 'bash' })
    await expectRefusal(hub, file, 'playing')
  })

  test('when what is there cannot be kept', async () => {
    const { file } = await goose()
    const { hub } = await otherLaptop([], { clock: fakeClock(Date.parse('2026-12-25T19:00:00Z')) })
    const before = await venueAt(hub)
    mkdirSync(join(hub.dataDir, 'before-restore-20261225190000.json.tmp'))
    expect((await backupRequest(hub, 'PUT', file)).json.reason).toBe('not-kept')
    expect(await venueAt(hub)).toEqual(before)
  })
})
