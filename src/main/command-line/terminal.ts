import type { App } from '../app'

export interface Terminal {
  /** Standard output, which --json keeps for its one line. */
  say(text: string): void
  /** One line on standard error. */
  warn(line: string): void
}

export const WARNING_PREFIX = 'rattlecup: '

export function openTerminal(): Terminal {
  // A closed pipe must not end the night.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  return {
    say: (text) => void process.stdout.write(`${text}\n`),
    warn: (line) => void process.stderr.write(`${WARNING_PREFIX}${line}\n`),
  }
}

/** An error in one line, or with its stack when RATTLECUP_DEBUG is set. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return (process.env.RATTLECUP_DEBUG && error.stack) || error.message.replace(/\s*\n\s*/g, ' ')
}

/** What is printed once the hub is ready. */
export async function announcement(links: App['links'], json: boolean): Promise<string> {
  if (json) return JSON.stringify(links)
  return [
    await qrCode(links.joinUrl),
    `Guests scan the code or open  ${links.joinUrl}  (room ${links.room})`,
    `The TV page, for the host     ${links.tvUrl}`,
    'Press Ctrl+C to stop.',
  ].join('\n')
}

/** Black on white with a margin, whatever the terminal's colours, because cameras need both. */
async function qrCode(text: string): Promise<string> {
  const { default: QRCode } = await import('qrcode')
  const blocks = await QRCode.toString(text, { type: 'utf8', margin: 2 })
  return blocks.replace(/^.+$/gm, (row) => `\x1b[30;107m${row}\x1b[0m`)
}
