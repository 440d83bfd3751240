// How a shark comes to know a player: it keeps a list of habits that people have, and weighs each
// by how well it foretold what that player was seen to do.

/** Anyone may slip, so one odd move never rules a habit out. */
const SLIP = 0.03
/** People change their play, so a habit that was ruled out can always come back. */
const DRIFT = 0.004
/** The first guess that a player mixes several habits and does not keep to one. */
const MIXES = 0.25
const SLOWEST_LEARNING = 0.03
/** A habit with less weight is not worth thinking through. */
const NEGLIGIBLE = 0.006

export interface Habit<Way> {
  /** How common it is taken to be, against the others in its list. */
  readonly common: number
  readonly way: Way
}

/** The chance that a rough rule is followed, by the margin with which it applies. */
export const softly = (margin: number): number => 1 / (1 + Math.exp(-margin / 0.08))

/** The habits that are still credible, with weights that add up to one. */
export type Likely<Way> = readonly (readonly [Way, number])[]

/** What has been learnt about one player over one list of habits. */
export interface Reading<Way> {
  /** The same list until more is learnt. */
  likely(): Likely<Way>
  /** Takes the chance that each habit gave to what happened, and a blind guess's chance. */
  learn(chance: (way: Way) => number, blind: number): void
}

export function shares(weights: readonly number[]): number[] {
  const sum = weights.reduce((total, each) => total + each, 0)
  return weights.map((each) => each / sum)
}

export function startReading<Way>(habits: readonly Habit<Way>[]): Reading<Way> {
  const prior = shares(habits.map((habit) => habit.common))
  const hunch = [...prior.map((each) => each * (1 - MIXES)), MIXES]
  // Bayes' rule over "keeps to this habit" and, last, "mixes them as in `blend`".
  let keeps = hunch
  let blend = prior
  let seen = 0
  let likely: [Way, number][] | null = null

  function weigh(): [Way, number][] {
    const weights = blend.map((each, index) => keeps[index]! + each * keeps.at(-1)!)
    const credible = shares(weights.map((each) => (each < NEGLIGIBLE ? 0 : each)))
    return habits.flatMap(({ way }, index) => (credible[index] ? [[way, credible[index]]] : []))
  }

  return {
    likely: () => (likely ??= weigh()),
    learn(chance, blind) {
      const fits = habits.map(({ way }) => (1 - SLIP) * chance(way) + SLIP * blind)
      const blended = fits.reduce((sum, fit, index) => sum + fit * blend[index]!, 0)
      const rate = Math.max(SLOWEST_LEARNING, 1 / (++seen + 2))
      blend = blend.map(
        (each, index) =>
          each * (1 - rate + (rate * fits[index]!) / blended) * (1 - DRIFT) + DRIFT * prior[index]!,
      )
      keeps = shares([...fits, blended].map((fit, index) => fit * keeps[index]!)).map(
        (each, index) => each * (1 - DRIFT) + DRIFT * hunch[index]!,
      )
      likely = null
    },
  }
}

/** The average of `measure` over the habits that a player is likely to have. */
export function expected<Way>(reading: Reading<Way>, measure: (way: Way) => number): number {
  let sum = 0
  for (const [way, weight] of reading.likely()) sum += weight * measure(way)
  return sum
}
