import { rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  hashSources,
  isBuilt,
  isInstalled,
  isSupportedNode,
  markBuilt,
  markInstalled,
} from '../../scripts/lib/setup.js'
import { inWords, ofCheck, ofPlaywright, ofVitest, sum, withExit } from '../../scripts/lib/tally.js'
import { folderWith, writeFiles } from '../support/install'

describe('installing', () => {
  const lock = (packages) => JSON.stringify({ packages })
  const wanted = lock({ '': {}, ws: { version: '2' }, fsevents: { version: '1', optional: true } })
  function having(packages) {
    const folder = folderWith({
      'package-lock.json': wanted,
      'node_modules/.package-lock.json': lock(packages),
    })
    markInstalled(folder)
    return folder
  }

  test('is needed again under another Node', () => {
    const folder = having({ ws: { version: '2' } })
    writeFiles(folder, {
      'node_modules/.installed-with': `v21.7.3 ${process.platform} ${process.arch}`,
    })
    expect(isInstalled(folder)).toBe(false)
  })

  test('is tried only on a Node that can build', () => {
    const versions = ['18.20.4', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '26.0.0']
    expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '26.0.0'])
  })

  test("is skipped when all but other systems' packages are there", () => {
    expect(isInstalled(having({ ws: { version: '2' } }))).toBe(true)
  })

  test('is needed on a fresh clone, and when a package is missing or old', () => {
    expect(isInstalled(folderWith({ 'package-lock.json': wanted }))).toBe(false)
    expect(isInstalled(having({}))).toBe(false)
    expect(isInstalled(having({ ws: { version: '1' } }))).toBe(false)
  })
})

describe('building', () => {
  function built() {
    const folder = folderWith({
      'src/main/cli.ts': 'one',
      'out/main/cli.js': '',
      'out/renderer/index.html': '',
      'out/phone/index.html': '',
      'out/desk/index.html': '',
      'out/pocket/index.html': '',
    })
    markBuilt(hashSources(folder), folder)
    return folder
  }

  test('is skipped when only dates or docs have changed', () => {
    const folder = built()
    utimesSync(join(folder, 'src/main/cli.ts'), 1, 1)
    writeFiles(folder, { 'README.md': 'two' })
    expect(isBuilt(folder)).toBe(true)
  })

  test.each(['src/main/cli.ts', 'src/ui/New.vue', 'package-lock.json', 'vite.pages.ts'])(
    'is needed after a change to %s',
    (name) => {
      const folder = built()
      writeFiles(folder, { [name]: 'two' })
      expect(isBuilt(folder)).toBe(false)
    },
  )

  test('is needed when a page has gone', () => {
    const folder = built()
    rmSync(join(folder, 'out/phone'), { recursive: true })
    expect(isBuilt(folder)).toBe(false)
  })
})

test('a runner that fails with no failed test still counts as a failure', () => {
  const counts = { numPassedTests: 5, numFailedTests: 0, numPendingTests: 2, numTodoTests: 0 }
  const report = { ...counts, testResults: [] }
  const totals = (ok) => inWords(sum([ofCheck(true), withExit(ofVitest(report), ok)]))
  expect(totals(true)).toBe('6 passed, 0 failed, 2 skipped')
  expect(totals(false)).toBe('6 passed, 1 failed, 2 skipped')
})

test('a failed test is named with the start of its error, in plain text', () => {
  const message = '\u001b[31mError:\u001b[39m layout\n\nclipped: "Ada"'
  const specs = [
    { title: 'it opens', ok: true },
    { title: 'it fits', ok: false, tests: [{ results: [{ errors: [{ message }] }] }] },
  ]
  const assertionResults = [
    { fullName: 'it opens', status: 'passed' },
    { fullName: 'it fits', status: 'failed', failureMessages: [message] },
  ]
  const brief = ['Failed: it fits\n  Error: layout\n  clipped: "Ada"']
  const suites = [{ specs: [], suites: [{ specs }] }]
  expect(ofPlaywright({ stats: {}, suites }).failures).toEqual(brief)
  expect(ofVitest({ testResults: [{ assertionResults }] }).failures).toEqual(brief)
})
