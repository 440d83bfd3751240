// Pocket's build puts this in place of the engine's two name filters, whose tables would be a quarter
// of its download. Friends at one phone have no strangers to offend, or to pass themselves off to.

export const isRude = (): boolean => false

export default function unhomoglyph(name: string): string {
  return name
}
