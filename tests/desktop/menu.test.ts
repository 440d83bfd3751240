import { describe, expect, test } from 'vitest'
import { WORDS } from '#main/desktop/words'
import { LANGUAGES } from '#shared/languages'
import { launch, links, origin, settle } from './launch'

const rolesIn = (items) => items.flatMap(({ role }) => role ?? [])

describe('the menu', () => {
  test('macOS has Quit and About under the app’s name, and other systems in File and Help', async () => {
    const mac = await launch({ platform: 'darwin' })
    const windows = await launch({ platform: 'win32' })
    expect(mac.seen.menuBar[0].label).toBe('Rattlecup')
    expect(rolesIn(mac.seen.menuBar[0].submenu)).toEqual(expect.arrayContaining(['about', 'quit']))
    expect(windows.seen.menuBar.map(({ label }) => label)).toEqual([
      '&File',
      '&Edit',
      '&View',
      '&Help',
    ])
    for (const role of ['quit', 'about', 'togglefullscreen', 'cut', 'copy', 'paste']) {
      expect(windows.menuItem(role)).toBeDefined()
      expect(mac.menuItem(role)).toBeDefined()
    }
  })

  test('an installed app offers no developer tools', async () => {
    expect((await launch()).menuItem('toggleDevTools')).toBeUndefined()
  })

  test('the TV page can be brought back, or opened in a browser', async () => {
    const { menuItem, seen, window } = await launch()
    menuItem('Back to TV Page').click()
    menuItem('Open TV Page in Browser').click()
    expect(window.loads).toEqual([links.tvUrl, links.tvUrl])
    expect(seen.opened).toEqual([links.tvUrl])
  })

  test('it opens the log and the data folder', async () => {
    const { menuItem, seen, log } = await launch()
    menuItem('Open Log').click()
    menuItem('Open Data Folder').click()
    await settle()
    expect(seen).toMatchObject({ opened: [log.file, '/data'], questions: [] })
  })

  test('what no program will open is named, without the host key', async () => {
    const { menuItem, seen, log } = await launch({ opens: false })
    menuItem('Open Log').click()
    menuItem('Open TV Page in Browser').click()
    await settle()
    expect(seen.questions.map(({ detail }) => detail)).toEqual([log.file, `${origin}/tv`])
  })
})

describe('its language', () => {
  test('is the TV’s, and the laptop’s while the TV has none of its own', async () => {
    const { menuItem, setLanguage } = await launch({ locale: 'de-AT' })
    expect(menuItem('paste').label).toBe('Einfügen')
    setLanguage('es')
    expect(menuItem('paste').label).toBe('Pegar')
    setLanguage(null)
    expect(menuItem('paste').label).toBe('Einfügen')
  })

  test.each(LANGUAGES)('leaves no item to Electron’s English: %s', async (language) => {
    const { seen } = await launch({ language, platform: 'darwin' })
    const items = [...seen.menuBar.slice(1), ...seen.menu].filter(({ type }) => !type)
    for (const { label } of items) expect(Object.values(WORDS[language])).toContain(label)
  })

  test('is that of a question too', async () => {
    const { app, seen } = await launch({ language: 'fr', midGame: true })
    app.quit()
    expect(seen.questions[0].buttons).toEqual(['Continuer à jouer', 'Quitter'])
  })
})

describe('a right click', () => {
  const editFlags = { canCut: false, canCopy: false, canPaste: true, canSelectAll: true }

  async function menusFor(target) {
    const { window, seen } = await launch()
    window.webContents.emit('context-menu', {}, { editFlags, selectionText: '', ...target })
    return seen.popups.map((items) => rolesIn(items.filter(({ enabled }) => enabled !== false)))
  }

  test('in an empty field offers to paste', async () => {
    expect(await menusFor({ isEditable: true })).toEqual([['paste', 'selectAll']])
  })

  test('on chosen text offers to copy', async () => {
    expect(await menusFor({ isEditable: false, selectionText: 'KMPT' })).toEqual([['copy']])
  })

  test('anywhere else shows nothing', async () => {
    expect(await menusFor({ isEditable: false })).toEqual([])
  })
})
