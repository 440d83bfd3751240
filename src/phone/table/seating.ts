import { seatsAfter, stillIn, type BaseRules, type Seat } from '#shared/games/spec'
import { seatsInView } from './turn'

interface Surroundings {
  readonly holder: string
  readonly active: string | null
  readonly direction: BaseRules['direction']
  /** Whether the seats at the sides face their own edges, and so lie on their sides. */
  readonly turned?: boolean
  /** Of the felt and of a name, in pixels. */
  readonly width: number
  readonly height: number
  readonly textSize: number
}

interface Plan {
  /** From the holder's left hand round to their right. */
  readonly left: readonly Seat[]
  readonly far: readonly Seat[]
  readonly right: readonly Seat[]
  /** A cup's width and a whole seat's height, in pixels. */
  readonly cup: number
  readonly seat: number
}

const CUP = { least: 36, most: 110, height: 1.45 }
/** The words under a cup, in multiples of their size. */
const WORDS = { width: 6.6, height: 5.8 }

/** The other players along three edges of a table. Of a crowd, those round the turn get the chairs. */
export function seatRound(seats: readonly Seat[], around: Surroundings): Plan {
  const { holder, active, direction, turned, width, height, textSize } = around
  const words = WORDS.height * textSize
  const across = Math.floor(width / (WORDS.width * textSize))
  const down = Math.max(0, Math.floor(height / (words + CUP.least * CUP.height)) - 1)
  const room = across + 2 * down

  const others = seatsAfter(seats, holder).filter(({ player }) => player !== holder)
  const near = seatsInView(stillIn(seats), active, room)
  const shown = others.length > room ? others.filter((seat) => near.includes(seat)) : others
  if (direction === 'anticlockwise') shown.reverse()

  const liked = Math.min(Math.floor(shown.length / 3), Math.ceil(down / 2))
  const side = Math.min(down, Math.max(liked, Math.ceil((shown.length - across) / 2)))
  // Half of the width stays free for what is said.
  const depth = Math.min(height / Math.max(2, side + 1), turned && side ? width / 4 : Infinity)
  const fit = (depth - words) / CUP.height
  const cup = Math.max(CUP.least, Math.min(CUP.most, fit))
  return {
    left: shown.slice(0, side),
    far: shown.slice(side, shown.length - side),
    right: shown.slice(shown.length - side),
    cup,
    seat: cup * CUP.height + words,
  }
}
