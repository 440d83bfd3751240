import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Slide } from '#shared/protocol/rounds'
import { refuse, REFUSALS, type Outcome } from '#shared/refusals'
import type { Clock } from '../../engine/index'
import { secrets } from '../secrets'
import { respond } from './http'
import { pictureOf, receivePicture, sendPicture, type Kept, type Picture } from './pictures'

export type SlideContent = { readonly text: string } | { readonly base64: string }

/** There is one for each slide that there can be. Slides are shown by rising `order`. */
export type SlideFile = Kept<SlideContent & { readonly order: number }>

export const SLIDES_PATH = '/slides'

export interface Slides {
  list(): Slide[]
  stored(): SlideContent[]
  /** Returns whether they all reached the disk. */
  replace(contents: readonly SlideContent[]): boolean
  addMessage(text: string): Outcome
  addPicture(request: IncomingMessage, response: ServerResponse): Promise<void>
  remove(id: string): Outcome
  show(id: string, response: ServerResponse): void
}

interface Shown {
  readonly file: SlideFile
  readonly slide: Slide
  readonly picture: Picture | null
}

/** A slide is known by what it holds, so adding one twice adds it once. */
function idOf(content: SlideContent): string {
  return secrets.hash('text' in content ? `text ${content.text}` : content.base64).slice(0, 12)
}

function shownFrom(file: SlideFile): Shown[] {
  const { value } = file
  if (!value) return []
  const id = idOf(value)
  if ('text' in value) return [{ file, slide: { id, text: value.text }, picture: null }]
  return [
    { file, slide: { id, picture: `${SLIDES_PATH}/${id}` }, picture: pictureOf(value.base64) },
  ]
}

export function createSlides(
  files: readonly SlideFile[],
  clock: Clock,
  onChange: () => void,
): Slides {
  const orderOf = ({ value }: SlideFile): number => value?.order ?? 0
  let shown = [...files].sort((a, b) => orderOf(a) - orderOf(b)).flatMap(shownFrom)
  const find = (id: string): Shown | undefined => shown.find(({ slide }) => slide.id === id)

  function add(content: SlideContent): Outcome {
    if (find(idOf(content))) return undefined
    const free = files.find(({ value }) => !value)
    if (!free) return refuse('slides-full')
    const saved = free.set({ ...content, order: Math.max(...files.map(orderOf)) + 1 })
    shown = [...shown, ...shownFrom(free)]
    onChange()
    return saved ? undefined : refuse('not-saved')
  }

  return {
    list: () => shown.map(({ slide }) => slide),
    stored: () =>
      shown.flatMap(({ file: { value }, picture }): SlideContent[] => {
        if (value && 'text' in value) return [{ text: value.text }]
        return value && picture ? [{ base64: value.base64 }] : []
      }),
    replace(contents) {
      const saved = files.map((file, order) => {
        const content = contents[order]
        return file.set(content ? { ...content, order } : null)
      })
      shown = files.flatMap(shownFrom)
      onChange()
      return saved.every(Boolean)
    },
    addMessage: (text) => add({ text }),
    async addPicture(request, response) {
      const base64 = await receivePicture(request, response, 'slide')
      if (!base64) return
      const refusal = add({ base64 })
      if (!refusal) respond(response, 204)
      else if (refusal.refused === 'slides-full') respond(response, 409, REFUSALS['slides-full'][1])
      else respond(response, 507, REFUSALS['not-saved'][1])
    },
    remove(id) {
      const going = find(id)
      if (!going) return refuse('no-such-entry')
      const saved = going.file.set(null)
      shown = shown.filter((each) => each !== going)
      onChange()
      return saved ? undefined : refuse('not-saved')
    },
    show(id, response) {
      const picture = find(id)?.picture
      return picture
        ? sendPicture(response, picture, clock)
        : respond(response, 404, 'There is no such slide.')
    },
  }
}
