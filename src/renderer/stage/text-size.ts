/** A text's width in small letters. Capitals and Chinese are about twice as wide. */
export function textWidth(text: string): number {
  return text.length + text.replace(/[\p{Ll}\p{P}\s]/gu, '').length
}
