/** When each die's cup lifts, as a share of the reveal. */
export const LIFTS = [0.27, 0.47]
