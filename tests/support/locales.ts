type Messages = Record<string, string>

export function flatten(tree: object, prefix = ''): Messages {
  const entries = Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[prefix + key, value]]
      : Object.entries(flatten(value, `${prefix}${key}.`)),
  )
  return Object.fromEntries(entries)
}

const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort().join(' ')
const forms = (text: string) => text.replaceAll("{'|'}", '').split('|').length

export function translationFaults(english: Messages, other: Messages, language: string) {
  const faults = Object.entries(english).flatMap(([key, original]) => {
    const text = other[key]
    if (!text?.trim()) return [`${key} is missing`]
    if (placeholders(text) !== placeholders(original)) {
      return [`${key} has ${placeholders(text)} in place of ${placeholders(original)}`]
    }
    // Chinese has no plural, so one form will do.
    if (forms(text) === forms(original) || (language === 'zh' && forms(text) === 1)) return []
    return [`${key} has ${forms(text)} plural forms in place of ${forms(original)}`]
  })
  const extra = Object.keys(other).filter((key) => !(key in english))
  return [...faults, ...extra.map((key) => `${key} is not in English`)]
}

/**
 * A key is in use if the code quotes it, or builds it from a template such as `face.${face}`. A gap
 * in a template takes one part of a key, which must be a number or one of the `names`.
 */
export function unusedKeys(keys: string[], source: string, names: ReadonlySet<string>) {
  const built = [...source.matchAll(/`(\w[\w-]*\.[\w.-]*\$\{[^`]*)`/g)].map(([, template]) => {
    const fixed = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/[^\w-]/g, '\\$&'))
    return new RegExp(`^${fixed.join('([^.]+)')}$`)
  })
  const known = (part: string) => names.has(part) || /^\d+$/.test(part)
  const quoted = (key: string) => ["'", '"', '`'].some((mark) => source.includes(mark + key + mark))
  return keys.filter(
    (key) => !quoted(key) && !built.some((pattern) => pattern.exec(key)?.slice(1).every(known)),
  )
}

/** What the code quotes, and the names of its fields. */
export function namesIn(source: string): Set<string> {
  return new Set(source.match(/(?<=')[\w-]+(?=')|(?<=")[\w-]+(?=")|\w+(?=:)/g))
}
