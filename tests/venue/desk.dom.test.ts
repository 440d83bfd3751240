import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { venueViews } from '../support/views/venue'
import { backupRequest } from '../support/backup'
import { all, fill, find, openPage, openTv, press, screen, texts, user } from '../support/dom'
import { follow, openDesk, stageConsole, startVenue } from './support'

describe('on the laptop', () => {
  test('a living room reaches the league from the menu, in a window that stays on it', async () => {
    const { hub } = await startVenue()
    await openTv(hub)
    await press('Menu')
    await press('Venue', 'tab')
    await follow(hub, 'League')
    expect(await screen.findByText(/No nights yet/)).toBeVisible()
    await press('New season')
    await user.keyboard('{Escape}')
    await user.keyboard('{Escape}')
    expect(await screen.findByText(/No nights yet/)).toBeVisible()
    expect(location.pathname).toBe('/console')
  })

  test('the desk speaks the TV’s language, and a console keeps its own', async () => {
    const { hub, host } = await startVenue()
    await host.must({ type: 'configure', language: 'de' })
    await openDesk(hub)
    expect(await find('tab', 'Liga')).toBeVisible()
    await stageConsole(venueViews(2, 2, { language: 'de' }).signUp)
    expect(await find('tab', 'League')).toBeVisible()
  })

  test('a venue name that is still being typed is saved when its field is left', async () => {
    const { hub, host } = await startVenue()
    await openDesk(hub, 'venue')
    await fill(await find('textbox', 'The venue’s name'), 'The Goose')
    await user.tab()
    await expect.poll(() => host.room.venueName).toBe('The Goose')
  })

  test('an open league follows a restore that is made elsewhere', async () => {
    const { hub } = await startVenue()
    await openDesk(hub, 'league')
    expect(await screen.findByText(/No nights yet/)).toBeVisible()
    await backupRequest(hub, 'PUT', readFileSync('tests/storage/fixtures/backup-format-2.json'))
    expect(await screen.findAllByText('Dee')).not.toEqual([])
  })

  test('a wrong key is explained, and opens no control', async () => {
    const { hub } = await startVenue()
    await openDesk({ ...hub, tvUrl: `${hub.tvUrl}x` })
    expect(await find('alert')).toHaveTextContent(/key/)
    expect(all('tab')).toEqual([])
  })
})

test('an announcement that outlasts venue mode can still be taken down', async () => {
  const { hub, host } = await startVenue()
  await host.must({ type: 'configure', venue: true })
  await host.must({ type: 'announce', text: 'Last orders!' })
  await openTv(hub)
  await press('Menu')
  await press('Venue', 'tab')
  await press('Venue mode', 'switch')
  await host.until(() => !host.room.venue)
  await follow(hub, 'Venue desk')
  await press('Announce', 'tab')
  await press('Take it down')
  await host.until(() => !host.room.announcement)
  await expect.poll(() => screen.queryByText('Last orders!')).toBeNull()
})

test('a saved set of rules goes by its name on the main screen and the desk', async () => {
  const { hub, host } = await startVenue()
  const lineup = { game: 'liars-dice', rules: { dice: 3, palifico: true } }
  await host.must({ type: 'configure', venue: true, knockout: true })
  await host.must({ type: 'save-rules', name: 'Fox rules', ...lineup })
  await host.must({ type: 'pick', ...lineup })
  await openTv(hub)
  await expect.poll(() => texts('.sign-up')[0]).toContain('Fox rules · 3 dice')
  await follow(hub, 'Venue desk')
  expect(await find('tabpanel')).toHaveTextContent('Fox rules · 3 dice')
})

test('the same announcement is put up afresh when it is made again', async () => {
  const { hub, host } = await startVenue()
  await host.must({ type: 'configure', venue: true })
  await host.must({ type: 'announce', text: 'Last orders!' })
  await openTv(hub)
  const first = await screen.findByText('Last orders!')
  await host.must({ type: 'announce', text: 'Last orders!' })
  await expect.poll(() => first.isConnected).toBe(false)
  expect(texts('.announcement')).toEqual(['Last orders!'])
})

test('the console never saves an old venue name over a new one', async () => {
  const [room] = venueViews(2, 2, { venueName: 'The Fox' }).signUp
  const { show, commands } = await stageConsole([room])
  await press('Venue', 'tab')
  await show({ ...room, venueName: 'The Hound' })
  const field = await find('textbox', 'The venue’s name')
  expect(field).toHaveValue('The Hound')
  await user.click(field)
  await user.tab()
  await fill(field, 'The Hare')
  await user.tab()
  await expect
    .poll(() => commands.filter(({ type }) => type === 'configure'))
    .toEqual([{ type: 'configure', venueName: 'The Hare' }])
})

test('posters with an old room code are taken off the print page', async () => {
  const { hub, host } = await startVenue()
  await openPage('desk', hub, `http://lan.test/print?room=${hub.room}`)
  await expect.poll(() => texts('.paper')).not.toEqual([])
  await host.must({ type: 'change-code' })
  expect(await find('alert')).toHaveTextContent('Open this page from the venue desk')
  expect(texts('.paper')).toEqual([])
})
