// Loaded into each measured process, to answer questions about it.
let heartbeat
let longest = 0

const QUESTIONS = {
  usage(collect) {
    if (collect) globalThis.gc()
    const { rss, heapUsed } = process.memoryUsage()
    const { user, system } = process.cpuUsage()
    return { rss, heap: heapUsed, cpu: (user + system) / 1000 }
  },
  watchStalls() {
    let last = performance.now()
    longest = 0
    heartbeat = setInterval(() => {
      const now = performance.now()
      longest = Math.max(longest, now - last)
      last = now
    }, 1)
    return true
  },
  async longestStall() {
    // A stall that has only just ended is seen at the next beat.
    await new Promise((resolve) => setTimeout(resolve, 2))
    clearInterval(heartbeat)
    return longest
  },
}

process.on('message', async (message) => {
  if (Array.isArray(message)) process.send(await QUESTIONS[message[0]](message[1]))
})
process.on('disconnect', () => process.exit())
