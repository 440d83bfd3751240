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

export interface Habit<Policy> {
  /** How common it is taken to be, against the others in its list. */
  readonly prior: number
  readonly policy: Policy
}

/** The chance that a rough rule is followed, by the margin with which it applies. */
export const sigmoid = (margin: number): number => 1 / (1 + Math.exp(-margin / 0.08))

/** The habits that are still credible, with weights that add up to one. */
export type Weighted<Policy> = readonly (readonly [Policy, number])[]

/** What has been learnt about one player over one list of habits. */
export interface HabitModel<Policy> {
  /** The same list until more is learnt. */
  likely(): Weighted<Policy>
  /** Takes the chance that each habit gave to what happened, and a blind guess's chance. */
  learn(chance: (policy: Policy) => number, blind: number): void
}

export function normalised(weights: readonly number[]): number[] {
  const sum = weights.reduce((total, each) => total + each, 0)
  return weights.map((each) => each / sum)
}

export function createHabitModel<Policy>(habits: readonly Habit<Policy>[]): HabitModel<Policy> {
  const prior = normalised(habits.map((habit) => habit.prior))
  const hunch = [...prior.map((each) => each * (1 - MIXES)), MIXES]
  // Bayes' rule over "keeps to this habit" and, last, "mixes them as in `blend`".
  let keeps = hunch
  let blend = prior
  let seen = 0
  let likely: [Policy, number][] | null = null

  function weigh(): [Policy, number][] {
    const weights = blend.map((each, index) => keeps[index]! + each * keeps.at(-1)!)
    const credible = normalised(weights.map((each) => (each < NEGLIGIBLE ? 0 : each)))
    return habits.flatMap(({ policy }, index) =>
      credible[index] ? [[policy, credible[index]]] : [],
    )
  }

  return {
    likely: () => (likely ??= weigh()),
    learn(chance, blind) {
      const fits = habits.map(({ policy }) => (1 - SLIP) * chance(policy) + SLIP * blind)
      const blended = fits.reduce((sum, fit, index) => sum + fit * blend[index]!, 0)
      const rate = Math.max(SLOWEST_LEARNING, 1 / (++seen + 2))
      blend = blend.map(
        (each, index) =>
          each * (1 - rate + (rate * fits[index]!) / blended) * (1 - DRIFT) + DRIFT * prior[index]!,
      )
      keeps = normalised([...fits, blended].map((fit, index) => fit * keeps[index]!)).map(
        (each, index) => each * (1 - DRIFT) + DRIFT * hunch[index]!,
      )
      likely = null
    },
  }
}

/** The average of `measure` over the habits that a player is likely to have. */
export function expected<Policy>(
  model: HabitModel<Policy>,
  measure: (policy: Policy) => number,
): number {
  let sum = 0
  for (const [policy, weight] of model.likely()) sum += weight * measure(policy)
  return sum
}
