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

it('downloads each file of words once, however often it is asked for', async () => {
  const [en, de] = [vi.fn(async () => ({})), vi.fn(async () => ({}))]
  const folder = { './en.json': en, './de.json': de }
  const root = { lang: '' }
  const translator = await createTranslator('en', folder, root)
  await translator.addFolder(folder)
  for (const language of ['en', 'de', 'en', 'de']) await translator.setLanguage(language)

  expect(root.lang).toBe('de')
  expect(en).toHaveBeenCalledOnce()
  expect(de).toHaveBeenCalledOnce()
})
