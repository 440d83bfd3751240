import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '#shared/languages'
import { showEarlyForm } from '../../src/phone/entrance/early-form'
import { Client } from '../support/client'
import { all, fill, find, findText, openPage, openPhone, press, text, user } from '../support/dom'
import { startRoom } from '../support/hub'
import { flatten } from '../support/locales'
import { giveName, openAs } from './guest'

const WORDS = Object.fromEntries(
  LANGUAGES.map((it) => [it, flatten(JSON.parse(readFileSync(`src/phone/locales/${it}.json`)))]),
)

/** Opens the page as its inline script does, and lets `meanwhile` happen before the app arrives. */
function arrive(hub, meanwhile = async () => {}, address = `/?room=${hub.room}`) {
  return openPage('phone', hub, `http://lan.test${address}`, () => {
    showEarlyForm(WORDS)
    return meanwhile()
  })
}

const namesIn = async (host: Client) => (await host.sync(), host.room.players.map((it) => it.name))

describe('before the app has arrived', () => {
  test('a name that is sent twice is seated once', async () => {
    const { hub, host } = await startRoom([])
    await arrive(hub, async () => {
      await user.keyboard('Ada{Enter}{Enter}')
      expect(text('[role=status]')).toBe('Finding your seat…')
    })
    await find('heading', 'You’re in, Ada!')
    expect(await namesIn(host)).toEqual(['Ada'])
    expect(all('textbox')).toEqual([])
  })

  test('a name that is changed after it was sent waits to be sent again', async () => {
    const { hub, host } = await startRoom([])
    await arrive(hub, async () => {
      await user.keyboard('Ad{Enter}a')
      expect(text('[role=status]')).toBe('')
    })
    await user.keyboard('m{Enter}')
    await find('heading', 'You’re in, Adam!')
    expect(await namesIn(host)).toEqual(['Adam'])
  })

  test('a name that is then refused stays in its field, with the reason', async () => {
    const { hub } = await startRoom(['Ada'])
    await arrive(hub, () => user.keyboard('Ada{Enter}'))
    await find('alert')
    const field = await find('textbox', 'What’s your name?')
    expect(field).toHaveAccessibleDescription(/Someone here has that name/)
    expect(field).toHaveValue('Ada')
    expect(field).toHaveFocus()
  })

  test('the form is in the language that was last chosen', async () => {
    const { hub } = await startRoom([])
    localStorage['rattlecup.language'] = '"zh"'
    await arrive(hub, async () => {
      expect(all('textbox', '你叫什么名字？')).toHaveLength(1)
      expect(document.documentElement.lang).toBe('zh-Hans')
    })
  })
})

describe('a name that was typed outlasts', () => {
  test('a wrong room code', async () => {
    const { hub } = await startRoom([])
    await arrive(hub, () => user.keyboard('Ada{Enter}'), '/?room=0000')
    await fill(await find('textbox', /room code/), hub.room)
    await press('Next')
    expect(await find('textbox', 'What’s your name?')).toHaveValue('Ada')
  })

  test('a locked room', async () => {
    const { hub, host } = await startRoom([])
    await host.must({ type: 'lock', on: true })
    await arrive(hub, () => user.keyboard('Ada'))
    await findText('The host has locked the room.')
    expect(all('textbox')).toEqual([])
    await host.must({ type: 'lock', on: false })
    await press('Try again')
    expect(await find('textbox', 'What’s your name?')).toHaveValue('Ada')
  })

  test('a visit to the menu', async () => {
    const { hub } = await startRoom([])
    await openPhone(hub)
    await fill(await find('textbox'), 'Ada')
    await press('Language: English')
    await user.selectOptions(await find('combobox', 'Language'), 'Deutsch')
    expect(all('textbox')).toEqual([])
    await press('Schließen')
    expect(await find('textbox', 'Wie heißt du?')).toHaveValue('Ada')
  })
})

describe('the page never has a name field', () => {
  const noField = async () => expect(document.querySelector('input')).toBeNull()

  test.each(['its storage', 'its cookie'])(
    'for a guest whose seat is in %s alone',
    async (kept) => {
      const { hub } = await startRoom([])
      await openAs(hub, 'Ada')
      if (kept === 'its cookie') localStorage.clear()
      else document.cookie = `${document.cookie}; path=/; max-age=-1`
      let fields = 0
      await arrive(hub, async () => {
        await noField()
        document.addEventListener('focusin', ({ target }) => (fields += target.matches('input')))
      })
      await find('heading', 'You’re in, Ada!')
      expect(fields).toBe(0)
    },
  )

  test.each([
    ['without a room code', '/'],
    ['for a guest who brings a ticket from the other page', '/?room=KMPT#ticket=t'],
  ])('%s', async (_, address) => {
    const { hub } = await startRoom([])
    await arrive(hub, noField, address)
    expect(all('textbox', 'What’s your name?')).toEqual([])
  })
})

test('an announcement shows above the form, and follows the guest to the lobby', async () => {
  const { hub, host } = await startRoom([])
  await host.must({ type: 'announce', text: 'Last orders' })
  await arrive(hub)
  await expect.poll(() => text('.entrance')).toContain('Last orders')
  await giveName('Ada')
  await expect.poll(() => text('#app')).toMatch(/Last orders.*You’re in/)
})
