// The name form is plain HTML, from the template in index.html. The page shows it before the app has
// arrived, and the app then works the same elements: a field that was replaced, or only moved, would
// lose its caret, its keyboard and a word that an input method has not finished.

/** The template's `data-part`s. */
export interface Entrance {
  readonly root: HTMLElement
  readonly notices: HTMLElement
  /** A returning guest's own cup, in place of the house's. */
  readonly cup: HTMLElement
  readonly place: HTMLElement
  readonly form: HTMLFormElement
  readonly label: HTMLLabelElement
  /** It has no `name`, so no browser can put what was typed into an address. */
  readonly field: HTMLInputElement
  readonly problem: HTMLElement
  readonly button: HTMLButtonElement
  readonly status: HTMLElement
  readonly more: HTMLElement
}

export type EntranceWords = Readonly<Record<'place' | 'label' | 'button' | 'status', string>>

const onShow = (): HTMLElement | null => document.querySelector('.entrance')

/** The one on show, or else a new one. Its field takes the focus once `words` have named it. */
export function openEntrance(words: Partial<EntranceWords>): Entrance {
  const template = document.querySelector('template')
  const isNew = !onShow()
  if (isNew && template) document.body.prepend(template.content.cloneNode(true))
  const root = onShow()
  if (!root) throw new Error('The page has no template for its name form')
  const parts = [...root.querySelectorAll<HTMLElement>('[data-part]')]
  const entrance: Entrance = {
    root,
    ...Object.fromEntries(parts.map((part) => [part.dataset.part, part])),
  }
  setWords(entrance, words)
  if (isNew) entrance.field.focus({ preventScroll: true })
  return entrance
}

export function setWords(entrance: Entrance, words: Partial<EntranceWords>): void {
  for (const [name, text] of Object.entries(words)) {
    const part = entrance[name as keyof EntranceWords]
    // A screen reader would read a status again.
    if (part.textContent !== text) part.textContent = text
  }
}

/** Notes the name in the field as one to send as soon as the app can. */
export function holdName({ form, field }: Entrance): void {
  form.dataset.held = field.value
}

/** A name that has been changed since it was held is not finished after all. */
export function isNameHeld({ form, field }: Entrance): boolean {
  return field.value.trim() !== '' && form.dataset.held === field.value
}

/** Returns what had been typed. */
export function closeEntrance(): string | undefined {
  const root = onShow()
  root?.remove()
  return root?.querySelector('input')?.value
}
