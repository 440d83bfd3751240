// The page's one inline script, which vite.entrance.ts builds and fills in.
import type { Language } from '#shared/languages'
import { retry } from '#ui/lazy-loading'
import { download } from '#ui/preload'
import { showEarlyForm } from './early-form'
import type { EarlyWords } from './early-words'

declare const EARLY_WORDS: Record<Language, EarlyWords>
/** The app's scripts and styles, with its entry first. */
declare const APP_FILES: readonly string[]

/** The script is fetched before it is run, since a browser never asks again for a module that failed. */
async function loadApp(): Promise<void> {
  await Promise.all(APP_FILES.map((file) => retry(() => download(file))))
  const script = document.createElement('script')
  document.head.append(Object.assign(script, { type: 'module', src: APP_FILES[0] }))
}

// The form's first frame does not share the processor with the download.
if (showEarlyForm(EARLY_WORDS)) requestAnimationFrame(() => setTimeout(loadApp))
else void loadApp()
