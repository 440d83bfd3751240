import { expect, test } from 'vitest'
import { clockAt } from '#shared/schedule/closing'
import {
  all,
  fill,
  find,
  findText,
  openTv,
  press,
  screen,
  stagePhone,
  texts,
  user,
} from '../support/dom'
import * as phone from '../support/views/phone'
import { GAP, roundsViews, sampleRounds } from '../support/views/rounds'
import { venueViews } from '../support/views/venue'
import { openDesk, stageConsole, startVenue } from './support'

const MINUTE = 60_000
const inMinutes = (minutes: number) => clockAt(Date.now() + minutes * MINUTE)

test('a plan that cannot fit says what to change, and one made ahead opens the doors', async () => {
  const { hub, host } = await startVenue()
  await host.must({ type: 'configure', venue: true })
  await openDesk(hub)
  await fill(await screen.findByLabelText('First draw at'), inMinutes(60))
  await fill(screen.getByLabelText('Finish by'), inMinutes(90))
  expect(await find('alert')).toHaveTextContent(
    'need 35 minutes. Finish later, or shorten the break.',
  )
  expect(await find('button', /^Open the doors/)).toBeDisabled()
  await fill(screen.getByLabelText('Finish by'), inMinutes(110))
  await findText('Only 3 of the 4 rounds fit')

  // Next week's desk finds the same plan.
  await host.must({ type: 'new-night' })
  await openDesk(hub)
  await press(/^Open the doors/)
  await host.until(() => host.room.rounds?.doors)
  expect(host.room.event.games).toBe(4)
})

test('a rehearsal is marked on the desk and the TV, and ends with one tap', async () => {
  const { hub, host } = await startVenue(['Staff'])
  await openDesk(hub)
  await press('Rehearse')
  await findText('Rehearsal: nothing counts')
  await openTv(hub)
  await findText('Rehearsal: nothing counts')
  await openDesk(hub)
  await press('End the rehearsal')
  await host.until(() => !host.room.rounds && host.room.players.length === 1)
  expect(await find('button', 'Rehearse')).toBeVisible()
})

test('the desk offers a cure for a half-empty draw and for a table that overruns, and can leave one', async () => {
  const views = roundsViews(20)
  const [drawn] = views.drawn
  const { show, commands } = await stageConsole([drawn])
  await findText('Nothing needs you')
  await show({ ...drawn, event: { ...drawn.event, startsAt: Date.now() + MINUTE } })
  await findText('12 guests have not checked in')
  await press('Wait 2 more minutes')

  const [playing, first] = views.playing
  await show(
    { ...playing, event: { ...playing.event, rung: true, bellAt: Date.now() - 2 * MINUTE } },
    first,
  )
  await press('Score it as it stands')
  expect(commands.slice(-2)).toMatchObject([
    { type: 'lengthen-gap', minutes: 2 },
    { type: 'end', table: 1 },
  ])
  await press('Leave it')
  await findText('Nothing needs you')
})

test.each([
  { change: 'half-time passes', closed: true, entry: 'seated' },
  { change: 'the other table closes', closed: false, entry: 'out' },
])(
  'a move in mid-round says what it costs, and is withdrawn when $change',
  async ({ closed, entry }) => {
    const [room] = roundsViews(15).playing
    const { show } = await stageConsole([room])
    await press('Players', 'tab')
    await press(new RegExp(`^${room.players[0].name} `))
    await user.selectOptions(await screen.findByLabelText('Move to table…'), 'Table 2 · 5 players')
    await press('Move')
    expect(await find('alertdialog')).toHaveTextContent('They give up their chips')

    const players = room.players.map((it) => (it.table === 2 ? { ...it, entry } : it))
    await show({ ...room, players, rounds: { ...room.rounds, closed } })
    await expect.poll(() => all('alertdialog')).toEqual([])
  },
)

test('the desk asks before it cuts a night short, and stops asking for a final that has come', async () => {
  const views = roundsViews(15)
  const { show, commands } = await stageConsole([views.playing[0]])
  await press('Finish now')
  expect(await find('alertdialog')).toHaveTextContent('Finish the night now?')
  await press('Crown the leader')
  await expect.poll(() => commands.at(-1)).toMatchObject({ type: 'end-event', how: 'crown' })

  await press('Go to the final')
  expect(await find('alertdialog')).toHaveTextContent('Go to the final now?')
  await show(views.held[0])
  await expect.poll(() => all('alertdialog')).toEqual([])
})

test('a season that began in format 1 is offered a new one, and any other its best nights', async () => {
  const league = (season) => ({
    league: {
      league: {
        seasons: [{ id: 's', name: '', startedAt: 0, ...season }],
        season: 's',
        standings: [],
        teams: [],
        nights: [],
      },
    },
  })
  await stageConsole(venueViews(2, 2).signUp, league({}))
  await press('League', 'tab')
  await press('Switch with a new season')
  expect(await find('textbox', 'The season’s name')).toBeVisible()

  const { commands } = await stageConsole(venueViews(2, 2).signUp, league({ best: 8 }))
  await press('League', 'tab')
  await press('More')
  expect(commands).toContainEqual(expect.objectContaining({ type: 'count-best', best: 9 }))
  expect(all('button', 'Switch with a new season')).toEqual([])
})

test('a phone with no game says what its guest is waiting for', async () => {
  const players = phone.seated(5)
  const room = (event, rounds, own) =>
    phone.room(sampleRounds(players, event, rounds), players, own)
  const others = phone.dice()
  others.public.seats = others.public.seats.slice(1)
  const { show, commands } = await stagePhone([room({}, {}, { entry: 'seated' }), others])
  await findText('In at the next hand')
  await show(room({}, { closed: true }, { entry: 'through' }))
  await findText('You’re in the next draw')
  await show(room({ ...GAP, final: true }, {}, { entry: 'out' }), phone.noGame)
  await findText('Watch the big screen')
  await show(room(GAP, {}, { entry: 'out', standIn: true, table: null }))
  await press('I’m back')
  expect(commands.at(-1)).toMatchObject({ type: 'check-in', player: 'p1' })
  expect(texts('.figures span')).toEqual(['120 points', 'Place 1 of 5'])
})
