import { inject, type InjectionKey } from 'vue'

export type Browser = Window & typeof globalThis

export const BROWSER: InjectionKey<Browser> = Symbol('browser')

export function useBrowser(): Browser {
  const browser = inject(BROWSER)
  if (!browser) throw new Error('The page has not provided its window')
  return browser
}
