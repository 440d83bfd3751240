import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Request } from './flags'
import type { Terminal } from './terminal'

const HELP = `Rattlecup: Liar's Dice and Bash on a TV, with phones as dice cups.

Usage: rattlecup [flags]

  --headless         Open no window; print the TV link and the join code as a QR
  --browser          Open the TV page in the default browser, not the desktop window
  --port N           Default 7777, or the next free port; 0 takes any free one
  --host ADDR        The address to listen on; default all
  --advertise NAME   The name or address in the join link; default the best LAN address
  --data-dir DIR     Where nights and settings are kept
  --cert FILE        Your own certificate, in place of the self-signed one
  --key FILE         That certificate's private key
  --demo             Start a game among computer players at once
  --json             Print one line of JSON when ready, and nothing else
  -h, --help         Show this help
  -v, --version      Show the version`

/** Answers a command line that starts nothing, and returns the exit code. */
export function answer(
  request: Exclude<Request, { kind: 'run' }>,
  root: string,
  terminal: Terminal,
): number {
  if (request.kind === 'mistake') {
    terminal.warn(request.message)
    return 2
  }
  terminal.say(request.kind === 'help' ? HELP : versionAt(root))
  return 0
}

export function versionAt(root: string): string {
  const manifest: { version: string } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  return manifest.version
}
