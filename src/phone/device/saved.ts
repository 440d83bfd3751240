/** What `storedOnPhone` has saved under this key, for code that runs before the app. */
export function readSaved(key: string): unknown {
  const name = `rattlecup.${key}`
  try {
    return JSON.parse(history.state?.kept?.[name] ?? localStorage.getItem(name))
  } catch {
    return null
  }
}
