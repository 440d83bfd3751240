import { EventEmitter } from 'node:events'

export const laptop = { id: 1, internal: true, workArea: { x: 0, y: 0, width: 1400, height: 900 } }
export const tv = { id: 2, internal: false, workArea: { x: 1400, y: 0, width: 1920, height: 1080 } }

/** Emits an event that can be refused, and returns whether it went ahead. */
export function attempt(emitter, name, details = {}, ...rest) {
  let allowed = true
  emitter.emit(name, { ...details, preventDefault: () => (allowed = false) }, ...rest)
  return allowed
}

function windowClass(seen, app) {
  return class extends EventEmitter {
    static getFocusedWindow = () => seen.windows.findLast((it) => it.focused && !it.closed) ?? null

    closed = false
    loads = []
    minimised = false
    focused = false
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: (handler) => (this.openWindow = handler),
      session: Object.assign(new EventEmitter(), {
        setSpellCheckerLanguages: (languages) => (seen.dictionaries = languages),
        setPermissionCheckHandler: (handler) => (this.checkPermission = handler),
        setPermissionRequestHandler: (handler) => (this.requestPermission = handler),
      }),
    })

    constructor(options) {
      super()
      this.options = this.bounds = options
      this.fullScreen = options.fullscreen ?? false
      if (options.name && seen.windows.some((it) => it.options.name === options.name && !it.closed))
        throw new Error('That name is in use')
      const remembered = options.windowStatePersistence && seen.remembered[options.name]
      if (remembered) {
        this.bounds = remembered
        setImmediate(() => this.emit('persisted-state-restored'))
      }
      seen.windows.push(this)
    }

    async loadURL(url) {
      this.loads.push(url)
      await Promise.resolve()
      this.webContents.emit('did-finish-load')
    }

    close() {
      if (this.closed || !attempt(this, 'close')) return
      this.closed = true
      this.emit('closed')
      if (!seen.quitting && seen.windows.every((it) => it.closed)) app.emit('window-all-closed')
    }

    getBounds = () => this.bounds
    isFullScreen = () => this.fullScreen
    isDestroyed = () => this.closed
    isMaximized = () => false
    isMinimized = () => this.minimised
    restore = () => (this.minimised = false)
    focus = () => (this.focused = true)

    setBounds(bounds) {
      if (!this.fullScreen) this.bounds = bounds
    }

    // As on macOS, the change takes a moment.
    setFullScreen(on) {
      setImmediate(() => {
        this.fullScreen = on
        this.emit(on ? 'enter-full-screen' : 'leave-full-screen')
      })
    }
  }
}

/** Stands in for Electron's API as its documentation describes it, and notes in `seen` what it is asked. */
export function standInElectron({
  displays = [laptop],
  primary = laptop,
  first = true,
  locale = 'en-GB',
  remembered = {},
  opens = true,
} = {}) {
  const seen = {
    windows: [],
    errorBoxes: [],
    questions: [],
    blockers: [],
    opened: [],
    paths: {},
    switches: [],
    popups: [],
    remembered,
  }
  let ready = false
  const whenReady =
    (call) =>
    (...args) => {
      if (!ready) throw new Error('Used before the app was ready')
      return call(...args)
    }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    getVersion: () => '1.2.3',
    getLocale: whenReady(() => locale),
    getPreferredSystemLanguages: () => [locale],
    commandLine: { appendSwitch: (name) => ready || seen.switches.push(name) },
    setAboutPanelOptions() {},
    setPath: (name, path) => (seen.paths[name] = path),
    requestSingleInstanceLock() {
      seen.lockedProfile = seen.paths.userData
      return first
    },
    whenReady: () => new Promise(setImmediate).then(() => (ready = true)),
    quit() {
      if (!attempt(app, 'before-quit')) return
      seen.quitting = true
      for (const window of seen.windows) window.close()
      seen.quitting = false
      if (seen.windows.every((it) => it.closed) && attempt(app, 'will-quit')) app.exit(0)
    },
    exit: (code) => void (seen.exitCode = code),
  })

  return {
    seen,
    app,
    BrowserWindow: windowClass(seen, app),
    dialog: {
      showErrorBox: whenReady((title, text) => seen.errorBoxes.push({ title, text })),
      showMessageBox: (window, box) =>
        new Promise((resolve) => {
          const press = (button) => resolve({ response: box.buttons.indexOf(button) })
          seen.questions.push({ ...box, window, press })
        }),
    },
    Menu: {
      buildFromTemplate: (items) => ({ items, popup: () => seen.popups.push(items) }),
      setApplicationMenu({ items }) {
        seen.menuBar = items
        seen.menu = items.flatMap((item) => item.submenu)
      },
    },
    powerSaveBlocker: { start: (type) => seen.blockers.push(type) },
    screen: Object.assign(new EventEmitter(), {
      getAllDisplays: whenReady(() => displays),
      getPrimaryDisplay: whenReady(() => (displays.includes(primary) ? primary : displays[0])),
      getDisplayMatching: ({ x }) =>
        displays.findLast(({ workArea }) => workArea.x <= x) ?? displays[0],
    }),
    shell: {
      async openExternal(url) {
        if (!opens) throw new Error('No browser')
        seen.opened.push(url)
      },
      async openPath(path) {
        if (opens) seen.opened.push(path)
        return opens ? '' : 'Failed to open path'
      },
    },
  }
}
