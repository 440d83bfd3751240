// Draws pictures to keep. Users' text reaches one only through `fillText`, and so stays text.

import { h, render } from 'vue'
import { localDate } from '#shared/dates'
import { drawCup, type Character } from '../cast/figure'
import type { Mood } from '../cast/moods'
import { Drawing, INK } from '../cast/pen'

interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

interface Lettering {
  /** The middle of the line. */
  readonly x: number
  readonly y: number
  readonly size: number
  /** A longer line is set smaller. */
  readonly width: number
  readonly colour?: string
  readonly display?: boolean
}

export interface Picture {
  panel(box: Box, fill: string, radius?: number): void
  /** The podium's blue, with its rays and, if it is `festive`, confetti. */
  limelight(box: Box, festive: boolean): void
  /** `size` is its width, and its foot is at `x`, `y`. */
  cup(player: Character, mood: Mood, place: { x: number; y: number; size: number }): Promise<void>
  text(text: string, lettering: Lettering): Promise<void>
  toFile(name: string): Promise<File>
}

const OUTLINE = 7
const RAYS = 20
const CONFETTI = ['#f7c04a', '#f9705c', '#62b8f5', '#86e3b0', '#ffa3c7', '#fff8e7']
/** A cup's own box is 200 wide. This one has room for its arms and its trophy. */
const CUP_BOX = { left: -200, top: -340, width: 400, height: 380 }

async function imageOfCup(player: Character, mood: Mood, scale: number): Promise<HTMLImageElement> {
  const { left, top, width, height } = CUP_BOX
  const holder = document.createElement('div')
  const of = drawCup(player, { mood, gaze: [0, 0], flip: false, lifted: false })
  const size = { width: width * scale, height: height * scale }
  render(
    h('svg', { ...size, viewBox: [left, top, width, height].join(' ') }, h(Drawing, { of })),
    holder,
  )
  const markup = new XMLSerializer().serializeToString(holder.children[0] as Element)
  render(null, holder)
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`
  await image.decode()
  return image
}

export function createPicture(width: number, height: number): Picture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw a picture')
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })

  return {
    panel({ left, top, width, height }, fill, radius = 0) {
      const [right, bottom] = [left + width, top + height]
      pen.beginPath()
      pen.moveTo(left + width / 2, top)
      pen.arcTo(right, top, right, bottom, radius)
      pen.arcTo(right, bottom, left, bottom, radius)
      pen.arcTo(left, bottom, left, top, radius)
      pen.arcTo(left, top, right, top, radius)
      pen.closePath()
      Object.assign(pen, { fillStyle: fill, strokeStyle: INK, lineWidth: OUTLINE })
      pen.fill()
      pen.stroke()
    },

    limelight(box, festive) {
      this.panel(box, INK)
      pen.save()
      pen.clip()
      pen.translate(box.left + box.width / 2, box.top + box.height / 2)
      const reach = Math.hypot(box.width, box.height) / 2
      const glow = pen.createRadialGradient(0, 0, 0, 0, 0, reach)
      ;['#fff3c4', '#3f8fd0', '#17497a', '#0f1b3a'].forEach((stop, nth) =>
        glow.addColorStop(nth / 3, stop),
      )
      pen.fillStyle = glow
      pen.fill()
      pen.fillStyle = '#ffffff14'
      for (let ray = 0; ray < RAYS; ray++) {
        pen.rotate((2 * Math.PI) / RAYS)
        pen.fill(new Path2D(`M0 0H${reach}v${reach / 6.4}z`))
      }
      // Multiples of an irrational number scatter evenly.
      for (let piece = 0; festive && piece < reach / 6; piece++) {
        pen.rotate(2.4)
        pen.fillStyle = CONFETTI[piece % CONFETTI.length] ?? INK
        pen.fillRect(reach * (0.25 + 0.75 * ((piece * 0.7549) % 1)), 0, 20, 11)
      }
      pen.restore()
    },

    async cup(player, mood, { x, y, size }) {
      const scale = size / 200
      pen.drawImage(
        await imageOfCup(player, mood, scale),
        x + CUP_BOX.left * scale,
        y + CUP_BOX.top * scale,
      )
    },

    async text(text, { x, y, size, width, colour = INK, display = false }) {
      const family = getComputedStyle(document.body).getPropertyValue(
        display ? '--font-display' : '--font-text',
      )
      const font = (pixels: number): string => `${display ? 900 : 800} ${pixels}px ${family}`
      await document.fonts.load(font(size), text)
      Object.assign(pen, { font: font(size), fillStyle: colour })
      pen.font = font(Math.min(size, (size * width) / pen.measureText(text).width))
      pen.fillText(text, x, y)
    },

    toFile: (name) =>
      new Promise((resolve, reject) =>
        canvas.toBlob((blob) =>
          blob
            ? resolve(new File([blob], name, { type: blob.type }))
            : reject(new Error('No picture')),
        ),
      ),
  }
}

/** Such as `rattlecup-podium-2026-12-31.png`, by this device's calendar. */
export function pictureName(what: string, time: number): string {
  return `rattlecup-${what}-${localDate(time)}.png`
}
