// Runs a page or a component in happy-dom, for files named *.dom.test.ts. There is no layout and no
// style sheet here, so the tap guard never holds a press back.
import '@testing-library/jest-dom/vitest'
import { readFileSync } from 'node:fs'
import {
  configure,
  isInaccessible,
  screen,
  waitFor,
  type ByRoleOptions,
} from '@testing-library/dom'
import { userEvent } from '@testing-library/user-event'
import { createPinia, disposePinia } from 'pinia'
import { expect, onTestFinished, vi } from 'vitest'
import { createApp, h, nextTick, type App, type Component } from 'vue'
import { WebSocket } from 'ws'
import { HUB } from '#ui/connection/hub'
import { createTranslator } from '#ui/i18n/translator'
import { createStage } from './stage'

export { screen, within } from '@testing-library/dom'

configure({
  // Generous, so that a busy machine makes a test slow and not wrong.
  asyncUtilTimeout: 15_000,
  getElementError: (message) => new Error(`${message}\nThe page says: ${textOf(document.body)}`),
})

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 })

type Name = ByRoleOptions['name']

/** Waits for the one element with this role and this whole name. */
export const find = (role: string, name?: Name) => screen.findByRole(role, { name })
/** Every such element that is there now. */
export const all = (role: string, name?: Name) => screen.queryAllByRole(role, { name })

/** Waits for a control to be there and enabled, and clicks it. */
export async function press(name: Name, role = 'button') {
  const control = await waitFor(() => {
    const found = screen.getByRole(role, { name })
    if (found.matches(':disabled')) throw new Error(`${name} is disabled`)
    return found
  })
  await user.click(control)
}

export async function fill(field: Element, text: string) {
  await user.clear(field)
  await user.paste(text)
}

export const textOf = (element: Element) => element.textContent.replace(/\s+/g, ' ').trim()
/** The words of each element that matches now. Use it in `expect.poll`. */
export const texts = (selector: string) => [...document.querySelectorAll(selector)].map(textOf)

/** The words of the first one, which must be there. */
export const text = (selector: string) => textOf(document.querySelector(selector))

/** Waits for the one part that shows these words, among others or alone. */
export function findText(words: string | RegExp) {
  const says = (it: Element) =>
    typeof words === 'string' ? textOf(it).includes(words) : words.test(textOf(it))
  const shows = (_, it: Element) => says(it) && ![...it.children].some(says) && !isInaccessible(it)
  return screen.findByText(Object.assign(shows, { toString: () => String(words) }))
}

/** Gives the page timers that run by themselves and can be hurried. Its hub needs a `fakeClock`. */
export function installClock() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    shouldAdvanceTime: true,
  })
  onTestFinished(() => void vi.useRealTimers())
}

Object.defineProperties(navigator, {
  language: { value: 'en-GB', configurable: true },
  languages: { value: ['en-GB'], configurable: true },
})

// happy-dom fires this for any new address, even another page's.
addEventListener('hashchange', (event) => event.stopImmediatePropagation())

let closeTab: (() => void) | undefined
let visits = 0
/** No test holds a reload's promise, so one that is under way ends before its tab is closed. */
let reloading: Promise<void> | undefined

/** An empty document at this address, in place of the last one. An error that it logs fails the test. */
function openTab(url: string, socket: () => object) {
  if (!closeTab) {
    const errors = vi.spyOn(console, 'error')
    onTestFinished(async () => {
      await Promise.allSettled([reloading])
      closeTab()
      closeTab = undefined
      await vi.dynamicImportSettled()
      forgetDevice()
      vi.unstubAllGlobals()
      const logged = [...errors.mock.calls]
      errors.mockRestore()
      expect(logged, 'page errors').toEqual([])
    })
  }
  closeTab?.()
  window.happyDOM.setURL(url)
  history.replaceState(null, '')
  const root = Object.assign(document.createElement('div'), { id: 'app' })
  document.body.replaceChildren(root)
  vi.stubGlobal('WebSocket', function () {
    return socket()
  })
  vi.stubGlobal('EventSource', function () {
    return { close() {} }
  })
  const listening = [window, document].map((it) => [it, vi.spyOn(it, 'addEventListener')] as const)
  const observing = vi.spyOn(MutationObserver.prototype, 'observe')

  closeTab = () => {
    for (const part of root.querySelectorAll('*'))
      part.__vueParentComponent?.provides[HUB]?.disconnect()
    const app: App | undefined = root.__vue_app__
    app?.unmount()
    if (app?.config.globalProperties.$pinia) disposePinia(app.config.globalProperties.$pinia)
    for (const observer of observing.mock.contexts) observer.disconnect()
    observing.mockRestore()
    for (const [target, spy] of listening) {
      for (const listener of spy.mock.calls) target.removeEventListener(...listener)
      spy.mockRestore()
    }
  }
  return root
}

/** Closes the page, as going to another site does. */
export const leavePage = () => void openTab('about:blank', () => ({ close() {} }))

/** Makes the next page a stranger's. */
export function forgetDevice() {
  localStorage.clear()
  sessionStorage.clear()
  for (const pair of document.cookie.split('; ')) document.cookie = `${pair}; path=/; max-age=-1`
}

/** `page` is a folder of `src`. Its own `main.ts` starts it, after `first`. */
async function load(page: string, url: string, socket: () => object, first?: () => unknown) {
  await Promise.allSettled([reloading])
  const root = openTab(url, socket)
  const html = readFileSync(`src/${page}/index.html`, 'utf8')
  root.insertAdjacentHTML('beforebegin', /<template>.*<\/template>/s.exec(html)?.[0] ?? '')
  location.reload = () => void (reloading = load(page, location.href, socket))
  await first?.()
  await import(/* @vite-ignore */ `/src/${page}/main.ts?visit=${++visits}`)
  await vi.waitUntil(() => root.__vue_app__, { timeout: 60_000, interval: 5 })
  await rendered()
}

/** Resolves once the page has drawn what it has been sent, its late parts included. */
async function rendered() {
  await vi.dynamicImportSettled()
  await nextTick()
}

/** Opens a page on a hub from `startTestHub`. A test has one tab, so opening again is a reload. */
export function openPage(page: string, hub: { socketUrl: string }, url: string, first?) {
  return load(page, url, () => new WebSocket(hub.socketUrl).on('error', () => {}), first)
}

export const openTv = (hub, url = hub.tvUrl) => openPage('renderer', hub, url)
export const openPhone = (hub) => openPage('phone', hub, `http://lan.test/?room=${hub.room}`)

/** Opens a page on these views in place of a hub's. `show` resolves once the page has drawn. */
export async function stagePage(page: string, url: string, views: object[], replies = {}) {
  const stage = createStage(replies)
  stage.show(...views)
  await load(page, url, () => {
    const receive = stage.connect((data) => queueMicrotask(() => socket.onmessage?.({ data })))
    const socket: any = { send: receive, close() {} }
    queueMicrotask(() => socket.onopen?.())
    return socket
  })
  return {
    commands: stage.commands,
    show(...messages: object[]) {
      stage.show(...messages)
      return rendered()
    },
  }
}

export const stageTv = (views: object[] = [], replies = {}) =>
  stagePage('renderer', 'http://127.0.0.1/tv#key=staged', views, replies)
export const stagePhone = (views: object[] = [], replies = {}) =>
  stagePage('phone', 'http://lan.test/?room=KMPT', views, replies)

/** One component, with Pinia and the shared words. `slots` are render functions. */
export async function mount(component: Component, props = {}, slots = {}) {
  const root = openTab('http://lan.test/', () => ({ close() {} }))
  createApp(() => h(component, props, slots))
    .use(createPinia())
    .use(await createTranslator('en', {}, document.documentElement))
    .mount(root)
  await rendered()
}
