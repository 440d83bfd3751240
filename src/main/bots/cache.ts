/** What is kept under `key`, made now if nothing is. Past `most` entries, the oldest goes. */
export function cached<Key, Value>(
  kept: Map<Key, Value>,
  key: Key,
  make: () => Value,
  most = Infinity,
): Value {
  let value = kept.get(key)
  if (value === undefined) {
    kept.set(key, (value = make()))
    if (kept.size > most) kept.delete(kept.keys().next().value!)
  }
  return value
}
