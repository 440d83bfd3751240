const WIDTH = 24

/** Redraws one line on a terminal. Elsewhere it stays quiet, as each result gets a line anyway. */
export function showProgress(label: string, done: number): void {
  if (!process.stderr.isTTY) return
  const bar = '#'.repeat(Math.floor(done * WIDTH)).padEnd(WIDTH, '.')
  process.stderr.write(`\r\x1b[K${bar} ${Math.floor(done * 100)}% ${label}`)
}

export function report(line: string): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
  console.log(line)
}
