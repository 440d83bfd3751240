import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { hasDisplay } from '#main/command-line/command'
import { endingOf, EXPLAINED_FAILURE } from '#main/command-line/electron-process'
import { parseFlags } from '#main/command-line/flags'
import { answer } from '#main/command-line/help'

const parse = (line) => parseFlags(line.split(' ').filter(Boolean))

test('no flags means a window and every default', () => {
  expect(parse('')).toEqual({
    kind: 'run',
    flags: { show: 'window', json: false, app: { demo: false } },
  })
})

test('every flag reaches the app', () => {
  const line =
    '--headless --port=0 --host 127.0.0.1 --advertise bar.test --data-dir d --cert c --key k --demo --json'
  expect(parse(line).flags).toEqual({
    show: 'headless',
    json: true,
    app: {
      port: 0,
      host: '127.0.0.1',
      advertise: 'bar.test',
      dataDir: 'd',
      cert: 'c',
      key: 'k',
      demo: true,
    },
  })
})

test.each([
  ['--prot 80', 'There is no flag --prot. Try --help.'],
  ['--constructor', 'There is no flag --constructor. Try --help.'],
  ['play', '"play" is not a flag. Try --help.'],
  ['--port', '--port needs a value.'],
  ['--data-dir=', '--data-dir needs a value.'],
  ['--data-dir --json', '--data-dir needs a value.'],
  ['--demo=no', '--demo takes no value.'],
  ['--port 65536', '--port needs a number from 0 to 65535, not "65536".'],
  ['--port -1', '--port needs a number from 0 to 65535, not "-1".'],
  ['--port 1e3', '--port needs a number from 0 to 65535, not "1e3".'],
  ['--cert c', '--cert and --key go together: give both files.'],
  ['--headless --browser', 'Choose --headless or --browser, not both.'],
])('%s is a mistake', (line, message) => {
  expect(parse(line)).toEqual({ kind: 'mistake', message })
})

test('the help and the manual list the same flags, and each exists', () => {
  const terminal = { say: vi.fn(), warn: vi.fn() }
  answer({ kind: 'help' }, '.', terminal)
  const flagsIn = (text) => [...new Set(text.match(/--[a-z][a-z-]*/g))].sort()
  const flags = flagsIn(terminal.say.mock.calls[0][0])
  const manual = readFileSync('docs/install.md', 'utf8').split('## Flags')[1].split('\n## ')[0]
  expect(flagsIn(manual)).toEqual(flags)
  for (const flag of flags) expect(parse(flag).message ?? '').not.toContain('no flag')
})

test.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: ':0' }, true],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
  ['win32', {}, true],
  ['darwin', { SSH_CONNECTION: 'somewhere' }, false],
])('%s with %o has a display: %s', (platform, env, expected) => {
  expect(hasDisplay(platform, env)).toBe(expected)
})

test.each([
  [0, true, 2, 'closed'],
  [0, false, 2, 'never-opened'],
  [0, false, 3600, 'closed'],
  [null, false, 0, 'never-opened'],
  [1, true, 2, 'never-opened'],
  [1, true, 3600, 'crashed'],
  [EXPLAINED_FAILURE, false, 2, 'explained'],
])('Electron exiting with %s, ready: %s, after %s s has %s', (code, ready, seconds, ending) => {
  expect(endingOf(code, ready, seconds * 1000)).toBe(ending)
})
