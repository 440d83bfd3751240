/** How many of the last items pass the test, with no gap. */
export function runOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length - 1 - items.findLastIndex((item) => !test(item))
}
