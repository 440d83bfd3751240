import { EventEmitter, once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { createInterface } from 'node:readline'
import { buffer } from 'node:stream/consumers'
import { Client } from './client'

/** Resolves when the headers have come. The body waits until it is read. */
export async function open(hub, path, { secure = false, body = undefined, ...options }: any = {}) {
  const target = {
    host: '127.0.0.1',
    port: hub.port,
    path,
    rejectUnauthorized: false,
    agent: false,
  }
  const request = (secure ? https : http).request({ ...target, ...options })
  const [response] = await once(request.on('error', () => {}).end(body), 'response')
  return response
}

/** Unlike fetch, it sends the path and the Host header exactly as given. */
export async function request(hub, path, options = {}) {
  const response = await open(hub, path, options)
  const body = await buffer(response)
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() }
}

/** A protocol client over server-sent events and POST. */
export async function openStream(hub, secure = false) {
  const response = await open(hub, '/events', { secure })
  const socket: any = new EventEmitter()
  let posting: Promise<unknown> = Promise.resolve()
  createInterface(response)
    .on('line', (line) => line.startsWith('data: ') && socket.emit('message', line.slice(6)))
    .on('error', () => {})
  response.on('close', () => socket.emit('close'))
  const client = new Client(socket)
  const { stream } = await client.until(() => client.frames[0])
  const post = (body) => request(hub, `/events/${stream}`, { secure, method: 'POST', body })
  socket.send = (body) => (posting = posting.then(() => post(body)).catch(() => {}))
  socket.terminate = () => response.destroy()
  return Object.assign(client, { post, stream, response })
}
