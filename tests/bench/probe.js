// Loaded into each measured process, to report its memory and processor time when asked.
process.on('message', (collect) => {
  if (collect) globalThis.gc()
  const { rss, heapUsed } = process.memoryUsage()
  const { user, system } = process.cpuUsage()
  process.send({ rss, heap: heapUsed, cpu: (user + system) / 1000 })
})
process.on('disconnect', () => process.exit())
