import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { autoplay } from './autoplay'
import { Client } from './client'

/** A real process, with everything that it has printed. */
export function startProcess(program: string, args: string[], options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options })
  const printed = { out: '', err: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.out += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.err += text))
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }))

  async function untilPrinted(text: string) {
    while (!printed.out.includes(text)) {
      const early = await Promise.race([once(child.stdout, 'data').then(() => null), ended])
      if (early && !early.out.includes(text)) assert.fail(`It ended early: ${early.err}`)
    }
    return printed.out
  }

  return {
    printed,
    ended,
    untilPrinted,
    /** The line that --json prints. */
    links: async () => JSON.parse(await untilPrinted('\n')),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      return ended
    },
  }
}

async function assertServesPage(url: URL) {
  // The phone's page names its script in an inline loader, and the TV's in a tag.
  const script = /["`]([^"`]*assets\/[\w-]+\.js)["`]/.exec(await (await fetch(url)).text())
  assert.ok(script, `${url.pathname} is not a built page`)
  const response = await fetch(new URL(script[1], url))
  await response.arrayBuffer()
  assert.match(response.headers.get('content-type'), /javascript/)
}

/** A phone keeps Pocket for use offline only if every file that its service worker lists is there. */
async function assertPocketIsWhole(pocket: URL) {
  const worker = await (await fetch(new URL('sw.js', pocket))).text()
  const files = [...worker.matchAll(/url"?: ?["`]([^"`]+)["`]/g)].map(([, file]) => file)
  assert.ok(files.includes('index.html'), 'Pocket has no service worker')
  for (const file of files)
    assert.ok((await fetch(new URL(file, pocket), { method: 'HEAD' })).ok, `Pocket lacks ${file}`)
}

/**
 * Loads every page, then has a phone play each game to its winner against a shark. Two-player Bash
 * is solved, so the shark needs both its thread and its tables.
 */
export async function assertHostsGames(links) {
  for (const route of ['/', '/tv', '/console', '/pocket/'])
    await assertServesPage(new URL(route, links.tvUrl))
  await assertPocketIsWhole(new URL('/pocket/', links.tvUrl))

  const host = await Client.host(links)
  await host.must({ type: 'configure', pace: 'instant' })
  const phone = await Client.phone(links, 'Maya')
  const shark = await host.must({ type: 'add-bot', level: 'shark' })
  autoplay(phone)
  for (const game of ['liars-dice', 'bash']) {
    await host.must({ type: 'start', game })
    await host.until(() => host.closed || (host.game?.game === game && host.game.phase === 'over'))
    assert.ok([phone.player, shark.player].includes(host.game.winner), `${game} has no winner`)
  }
  await Promise.all([host.close(), phone.close()])
}
