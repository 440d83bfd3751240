import { EventEmitter } from 'node:events'

export const laptop = { id: 1, internal: true, workArea: { x: 0, y: 0, width: 1400, height: 900 } }
export const tv = { id: 2, internal: false, workArea: { x: 1400, y: 0, width: 1920, height: 1080 } }

/** Emits an event that can be refused, and returns whether it went ahead. */
export function attempt(emitter, name, details = {}, ...rest) {
  let allowed = true
  emitter.emit(name, { ...details, preventDefault: () => (allowed = false) }, ...rest)
  return allowed
}

function windowClass(seen) {
  return class extends EventEmitter {
    loads = []
    minimised = false
    focused = false
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: (handler) => (this.openWindow = handler),
      session: Object.assign(new EventEmitter(), {
        setPermissionCheckHandler: (handler) => (this.checkPermission = handler),
        setPermissionRequestHandler: (handler) => (this.requestPermission = handler),
      }),
    })

    constructor(options) {
      super()
      this.options = this.bounds = options
      this.fullScreen = options.fullscreen ?? false
      seen.windows.push(this)
    }

    loadURL = async (url) => void this.loads.push(url)
    getBounds = () => this.bounds
    isFullScreen = () => this.fullScreen
    isDestroyed = () => false
    isMaximized = () => false
    isMinimized = () => this.minimised
    restore = () => (this.minimised = false)
    close = () => this.emit('closed')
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
export function standInElectron({ displays = [laptop], primary = laptop, first = true } = {}) {
  const seen = { windows: [], errorBoxes: [], questions: [], blockers: [], opened: [], paths: {} }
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
    setAboutPanelOptions() {},
    setPath: (name, path) => (seen.paths[name] = path),
    requestSingleInstanceLock() {
      seen.lockedProfile = seen.paths.userData
      return first
    },
    whenReady: () => new Promise(setImmediate).then(() => (ready = true)),
    quit: () => attempt(app, 'will-quit') && app.exit(0),
    exit: (code) => void (seen.exitCode = code),
  })

  return {
    seen,
    app,
    BrowserWindow: windowClass(seen),
    dialog: {
      showErrorBox: whenReady((title, text) => seen.errorBoxes.push({ title, text })),
      showMessageBox: (_window, { buttons }) =>
        new Promise((resolve) =>
          seen.questions.push((button) => resolve({ response: buttons.indexOf(button) })),
        ),
    },
    Menu: {
      buildFromTemplate: (template) => template,
      setApplicationMenu: (menu) => (seen.menu = menu.flatMap((item) => item.submenu ?? item)),
    },
    powerSaveBlocker: { start: (type) => seen.blockers.push(type) },
    screen: {
      getAllDisplays: whenReady(() => displays),
      getPrimaryDisplay: whenReady(() => primary),
      getDisplayMatching: ({ x }) => displays.findLast(({ workArea }) => workArea.x <= x),
    },
    shell: { openExternal: async (url) => void seen.opened.push(url) },
  }
}
