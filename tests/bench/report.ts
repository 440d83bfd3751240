export function quantile(samples: number[], share: number) {
  return [...samples].sort((a, b) => a - b)[Math.floor((samples.length - 1) * share)]
}

export const median = (samples: number[]) => quantile(samples, 0.5)
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`

/** One line that rewrites itself on a terminal, and a line every quarter elsewhere. */
export function progress(label: string, done: number, total: number) {
  if (process.stderr.isTTY) {
    const bar = '█'.repeat(Math.round((20 * done) / total)).padEnd(20, '░')
    process.stderr.write(done < total ? `\r${bar} ${label}` : '\r\x1b[K')
  } else if (done % Math.ceil(total / 4) === 0) console.error(`  ${label}: ${done} of ${total}`)
}

/** Prints a ratio beside its limit. A miss fails the run. */
export function verdict(label: string, ratio: number, limit: { most: number } | { least: number }) {
  const met = 'most' in limit ? ratio <= limit.most : ratio >= limit.least
  const wanted = 'most' in limit ? `at most ${limit.most}` : `at least ${limit.least}`
  console.log(`${label}: ${ratio.toFixed(2)}× (${wanted}: ${met ? 'met' : 'MISSED'})`)
  if (!met) process.exitCode = 1
}
