import { build, type Rollup } from 'vite'
import { expect, SMALL_TV, test } from './support/fixtures'
import type { mixdown, Take } from './support/mixdown'

/** As RMS: 60 and 24 dB below full scale. */
const AUDIBLE = 0.001
const QUIET = 0.063

/** Bars of the lobby's loop: its first, and one in which all the band plays. */
const [OPENING, FULLEST] = [0, 96]

async function bundle() {
  const lib = { entry: 'tests/e2e/support/mixdown.ts', name: 'studio', formats: ['iife' as const] }
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } })
  return (built as Rollup.RollupOutput[])[0].output[0].code
}

test('the music is quiet, never silent, and never clips under the effects', async ({
  openDevice,
}) => {
  const page = await openDevice(SMALL_TV)
  await page.goto('about:blank')
  await page.addScriptTag({ content: await bundle() })
  const render = (take: Take): ReturnType<typeof mixdown> =>
    page.evaluate((it) => (window as any).studio.mixdown(it), take)

  const alone = []
  for (const piece of [{ lobby: OPENING }, { lobby: FULLEST }, { pulse: 0 }, { pulse: 1 }]) {
    const { levels } = await render({ seconds: 5, piece })
    expect(Math.min(...levels), JSON.stringify(piece)).toBeGreaterThan(AUDIBLE)
    expect(Math.max(...levels), JSON.stringify(piece)).toBeLessThan(QUIET)
    alone.push(Math.min(...levels))
  }
  expect(alone[3], 'the tightest pulse against the calmest').toBeGreaterThan(alone[2] * 1.5)

  // Each sting with its cue, over the busiest pulse, and with a roomful of other cues at once.
  const din = (['rattle', 'slam', 'bid', 'join', 'turn', 'count'] as const).map((cue) => ({ cue }))
  for (const [sting, cue] of [
    ['face-off', 'challenge'],
    ['caught', 'drumroll'],
    ['misjudged', 'loss'],
    ['out', 'knockout'],
    ['winner', 'win'],
  ] as const) {
    const { levels } = await render({ seconds: 1, events: [{ at: 0, sting }] })
    expect(levels[0], sting).toBeGreaterThan(AUDIBLE)
    const events = [{ sting, cue }, ...din].map((event) => ({ ...event, at: 1 }))
    const { peak } = await render({ seconds: 3, piece: { pulse: 1 }, events })
    expect(peak, sting).toBeLessThan(1)
  }

  const events = [{ at: 0.8, stop: true as const }]
  const { levels } = await render({ seconds: 2, piece: { lobby: FULLEST }, events })
  expect(levels[1], 'once it is stopped').toBeLessThan(AUDIBLE / 10)
})
