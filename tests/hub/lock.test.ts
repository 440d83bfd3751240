import { readFileSync } from 'node:fs'
import { Server } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lockFolder } from '#main/storage/lock'
import { tempFolder } from '../support/hub'

test.runIf(process.platform === 'linux')(
  "the folder lock's name fills a socket address, so that no version of Node pads it",
  async () => {
    const listen = vi.spyOn(Server.prototype, 'listen')
    onTestFinished(() => listen.mockRestore())
    onTestFinished(await lockFolder(tempFolder()))
    const name = String(listen.mock.calls[0][0])
    expect(name).toMatch(/^\0[!-~]{107}$/)
    expect(readFileSync('/proc/net/unix', 'utf8')).toContain(`@${name.slice(1)}\n`)
  },
)
