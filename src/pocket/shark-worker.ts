// The web worker on which sharks think, so that the page never waits for them.

import { botsWith } from '#main/bots/games/index'
import { answerWith } from '#main/bots/shark-thread'
import { strategyFiles } from '#main/bots/strategy-files'
import type { Action } from '#shared/games/index'
import { random } from './random'

export type FromWorker = 'ready' | 'failed' | Action

const TABLES = import.meta.glob<string>('../../resources/strategies/*.gz', {
  query: '?url',
  import: 'default',
  eager: true,
})

const tell = (message: FromWorker): void => postMessage(message)

async function download(url: string): Promise<Uint8Array> {
  const { body } = await fetch(url)
  const unzipped = new Response(body?.pipeThrough(new DecompressionStream('gzip')))
  return new Uint8Array(await unzipped.arrayBuffer())
}

async function start(): Promise<void> {
  const tables = new Map<string, Uint8Array>()
  await Promise.all(
    Object.entries(TABLES).map(async ([path, url]) =>
      tables.set(path.replace(/^.*\/|\.gz$/g, ''), await download(url)),
    ),
  )
  const files = strategyFiles((name) => tables.get(name) ?? new Uint8Array())
  const answer = answerWith(botsWith(files, random), tell)
  onmessage = ({ data }) => answer(data)
  tell('ready')
}

onunhandledrejection = (event) => {
  event.preventDefault()
  tell('failed')
}
void start()
