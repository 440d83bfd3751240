import { inject, ref, watch, type App, type InjectionKey, type Ref } from 'vue'
import { createI18n } from 'vue-i18n'
import { LANGUAGES, preferredLanguage, type Language } from '#shared/languages'
import { retry } from '../lazy-loading'
import { languageTag, pluralForm } from './languages'

type Download = () => Promise<unknown>

/** What `import.meta.glob('./locales/*.json', { import: 'default' })` gives. Call that only once. */
export type LocaleFolder = Readonly<Record<string, Download>>

export interface Translator {
  /** Downloads the language, then switches to it. Until it can be had, nothing changes. */
  setLanguage(language: Language): Promise<void>
  addFolder(folder: LocaleFolder): Promise<void>
  install(app: App): void
}

const TRANSLATOR: InjectionKey<Translator> = Symbol('translator')
const SHARED_WORDS: LocaleFolder = import.meta.glob('../locales/*.json', { import: 'default' })

/** Resolves once the page's words, the shared ones and any others have arrived in `first`. */
export async function createTranslator(
  first: Language,
  pageWords: LocaleFolder,
  root: { lang: string },
  ...otherWords: LocaleFolder[]
): Promise<Translator> {
  const folders = new Set([SHARED_WORDS, pageWords, ...otherWords])
  const downloaded = new Set<Download>()
  let wanted = first
  const i18n = createI18n({
    legacy: false,
    locale: first as string,
    fallbackLocale: false,
    pluralRules: Object.fromEntries(
      LANGUAGES.map((language) => [
        language,
        (count: number, forms: number) => pluralForm(language, count, forms),
      ]),
    ),
  })

  async function addWords(language: Language, download: Download): Promise<void> {
    const words = await download()
    // Each folder has top-level keys of its own, so a shallow merge loses nothing.
    const known = i18n.global.getLocaleMessage(language)
    i18n.global.setLocaleMessage(language, Object.assign({}, known, words))
    downloaded.add(download)
  }

  /** Resolves to whether the language is still wanted. */
  async function load(language: Language): Promise<boolean> {
    const missing = [...folders]
      .flatMap((folder) => Object.entries(folder))
      .filter(([path, download]) => path.endsWith(`/${language}.json`) && !downloaded.has(download))
    await Promise.all(missing.map(([, download]) => addWords(language, download)))
    if (language !== wanted) return false
    i18n.global.locale.value = language
    root.lang = languageTag(language)
    return true
  }

  /** Ends only when the language that is wanted by then is on show. */
  async function loadWanted(): Promise<void> {
    while (!(await retry(() => load(wanted))));
  }

  const translator: Translator = {
    setLanguage(language) {
      wanted = language
      return loadWanted()
    },
    addFolder(folder) {
      folders.add(folder)
      return loadWanted()
    },
    install: (app) => void app.use(i18n).provide(TRANSLATOR, translator),
  }
  await loadWanted()
  return translator
}

export function useTranslator(): Translator {
  const translator = inject(TRANSLATOR)
  if (!translator) throw new Error('The page has not installed createTranslator()')
  return translator
}

/** Keeps a screen in the language that the host chose, or else in its browser's. */
export function useRoomLanguage(room: Readonly<Ref<{ language: Language | null } | null>>): void {
  const wanted = (): Language => room.value?.language ?? preferredLanguage(navigator.languages)
  watch(wanted, useTranslator().setLanguage)
}

/** For a part that is loaded late: fetches its words, and turns true when they can be used. */
export function useLocaleFolder(folder: LocaleFolder): Readonly<Ref<boolean>> {
  const ready = ref(false)
  const translator = useTranslator()
  void translator.addFolder(folder).then(() => (ready.value = true))
  return ready
}
