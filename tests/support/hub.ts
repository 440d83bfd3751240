import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startApp } from '#main/app'
import { systemClock } from '#main/clock'
import { Client } from './client'
import { seeded } from './random'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rattlecup-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** One-line pages, so that hub tests need no build. */
function samplePages() {
  const root = tempFolder()
  writeFileSync(join(root, 'secret.txt'), 'outside the pages')
  for (const page of ['tv', 'phone', 'desk', 'pocket']) {
    mkdirSync(join(root, page))
    writeFileSync(join(root, page, 'index.html'), `<title>${page}</title>`)
  }
  return {
    tv: join(root, 'tv'),
    phone: join(root, 'phone'),
    desk: join(root, 'desk'),
    pocket: join(root, 'pocket'),
  }
}

/** The real app, in this process and on loopback, with seeded dice. It closes with the test. */
export async function startTestHub({
  clock = systemClock,
  seed = 1,
  random = seeded(seed),
  interfaces = () => ({}),
  dataDir = tempFolder(),
  ...flags
}: any = {}) {
  const warnings: string[] = []
  const assets = { ...samplePages(), resources: 'resources', botWorker: 'out/main/bot-worker.js' }
  const app = await startApp(
    { port: 0, host: '127.0.0.1', dataDir, assets, warn: (line) => warnings.push(line), ...flags },
    { clock, random, interfaces },
  )
  let closing
  const close = () => (closing ??= app.close())
  onTestFinished(close)
  const port = Number(new URL(app.links.socketUrl).port)
  const secure = { ...app.links, socketUrl: `wss://127.0.0.1:${port}/ws` }
  return {
    ...app.links,
    app,
    port,
    origin: `http://127.0.0.1:${port}`,
    secure,
    assets,
    dataDir,
    warnings,
    close,
  }
}

/** A hub with its TV and a phone for each name. */
export async function startRoom(names: string[], options = {}) {
  const hub = await startTestHub(options)
  const host = await Client.host(hub)
  const phones: Client[] = []
  for (const name of names) phones.push(await Client.phone(hub, name))
  const sync = async () => {
    for (const client of [host, ...phones]) await client.sync()
  }
  const phoneOf = (player: string) => phones.find((phone) => phone.players.includes(player))
  await sync()
  return { hub, host, phones, sync, phoneOf, onTurn: () => phoneOf(host.game.active) }
}

/** The path of every file in a data folder from its top, the log among them. */
export const filesIn = (dataDir: string) =>
  readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(dataDir, name)).isFile(),
  )
