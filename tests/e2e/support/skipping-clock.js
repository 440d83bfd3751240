// Loaded before the built hub. Its clock runs as ever, and jumps by each number that it is sent.
const { setTimeout: wait, clearTimeout: cancel } = globalThis
const [timeOfDay, uptime] = [Date.now, performance.now.bind(performance)]
const waits = new Map()
let ahead = 0

Date.now = () => timeOfDay() + ahead
performance.now = () => uptime() + ahead

globalThis.setTimeout = (run, milliseconds = 0, ...values) => {
  const fire = () => waits.delete(handle) && run(...values)
  const handle = wait(fire, milliseconds)
  waits.set(handle, { at: performance.now() + milliseconds, fire })
  return handle
}
globalThis.clearTimeout = (handle) => {
  cancel(waits.get(handle)?.sooner)
  waits.delete(handle)
  cancel(handle)
}

process.on('message', (milliseconds) => {
  if (typeof milliseconds !== 'number') return
  ahead += milliseconds
  for (const each of [...waits.values()].sort((a, b) => a.at - b.at)) {
    cancel(each.sooner)
    each.sooner = wait(each.fire, Math.max(0, each.at - performance.now())).unref()
  }
  wait(() => process.send('skipped'), 2)
})
process.channel.unref()
