/** A text's width in small letters. Capitals and Chinese are about twice as wide. */
export function textWidth(text: string): number {
  return text.length + text.replace(/[\p{Ll}\p{P}\s]/gu, '').length
}

/**
 * The longer a text, the smaller its type. It starts at `largest` on the TV's scale, and goes down
 * a step for each of the `widths` that it exceeds.
 */
export function fontSizeFor(text: string, largest: number, widths: readonly number[]): string {
  const exceeded = widths.filter((width) => textWidth(text) > width)
  return `var(--tv-${largest - exceeded.length})`
}
