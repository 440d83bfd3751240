import { expect, it, onTestFinished, vi } from 'vitest'
import { createApp } from 'vue'
import { createTranslator, useLocaleFolder } from '#ui/i18n/translator'

it('fetches the words of a late part again until they arrive', async () => {
  const app = createApp({}).use(await createTranslator('en', {}, { lang: '' }))
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  let online = false
  const download = async () => (online ? {} : Promise.reject(new Error('No Wi-Fi')))
  const ready = app.runWithContext(() => useLocaleFolder({ './en.json': download }))

  await vi.advanceTimersByTimeAsync(5000)
  expect(ready.value).toBe(false)
  online = true
  await vi.waitFor(() => expect(ready.value).toBe(true), 10_000)
})
