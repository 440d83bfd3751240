import { onTestFinished, vi } from 'vitest'
import { Client } from '../support/client'
import { openPage, press, stagePage } from '../support/dom'
import { startRoom } from '../support/hub'

/** A hub with these guests, and a way to seat more. */
export async function startVenue(names: string[] = []) {
  const room = await startRoom(names)
  return { ...room, seat: (name: string) => Client.phone(room.hub, name) }
}

/** The desk as the laptop opens it. */
export const openDesk = (hub, tab = 'tournament') =>
  openPage('desk', hub, hub.tvUrl.replace('/tv', `/console?tab=${tab}`))

export const stageConsole = (views: object[], replies = {}) =>
  stagePage('desk', 'https://lan.test/console', views, replies)

/** Presses a button of the TV's that opens the desk's window, and goes on in that window. */
export async function follow(hub, button: string | RegExp) {
  const open = vi.spyOn(window, 'open').mockReturnValue(null)
  onTestFinished(() => open.mockRestore())
  await press(button)
  const [url] = await vi.waitUntil(() => open.mock.lastCall)
  await openPage('desk', hub, new URL(url, location.href).href)
}

/** Presses a button, and resolves to the text of the file that it hands to the browser. */
export async function exported(button: string) {
  const files = vi.spyOn(URL, 'createObjectURL')
  onTestFinished(() => files.mockRestore())
  await press(button)
  const [file] = await vi.waitUntil(() => files.mock.lastCall, { timeout: 15_000 })
  return Buffer.from(await (file as Blob).arrayBuffer()).toString()
}
