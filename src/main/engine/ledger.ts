/** One record before and after a step. Null means that there is no such record. */
export interface Change<T = unknown> {
  readonly shelf: string
  readonly key: string
  readonly before: T | null
  readonly after: T | null
}

/** Every record, by shelf and key. */
export type Records = Record<string, Record<string, unknown>>

/** Immutable records by key. */
export interface Shelf<T> {
  readonly size: number
  get(key: string | number): T | undefined
  all(): T[]
  set(key: string | number, record: T): void
  /** Does nothing if there is no such record. */
  patch(key: string | number, fields: Partial<T>): void
  delete(key: string | number): void
  clear(): void
  /** Returns a look-up of the records that have a key, which every later write keeps true. */
  index(keysOf: (record: T) => readonly string[]): Lookup<T>
}

export type Lookup<T> = (key: string) => T[]

/** A shelf of one record. */
export interface Cell<T> {
  readonly value: T
  set(record: T): void
  patch(fields: Partial<T>): void
}

/** Notes what each step writes, so that it can be saved and shown, or undone. */
export interface Ledger {
  shelf<T>(name: string): Shelf<T>
  cell<T>(name: string, initial: T): Cell<T>
  /** Whether any of these shelves has been written since the last commit. */
  wrote(shelves: readonly string[]): boolean
  /** The writes since the last commit, one for each record. */
  commit(): Change[]
  rollBack(): void
  snapshot(wanted?: (shelf: string) => boolean): Records
}

export const CELL_KEY = 'value'

export function openLedger(saved: Records): Ledger {
  const shelves = new Map<string, Map<string, unknown>>()
  const indexes = new Map<string, Index<unknown>[]>()
  const writes = new Map<string, Change>()

  function put(shelf: string, key: string, record: unknown): void {
    const old = shelves.get(shelf)?.get(key) ?? null
    for (const index of indexes.get(shelf) ?? []) index.replace(old, record)
    if (record === null) shelves.get(shelf)?.delete(key)
    else shelves.get(shelf)?.set(key, record)
  }

  function shelf<T>(name: string): Shelf<T> {
    const records = new Map(Object.entries(saved[name] ?? {})) as Map<string, T>
    shelves.set(name, records)

    function write(key: string, after: T | null): void {
      const current = records.get(key) ?? null
      if (current === after) return
      const earlier = writes.get(`${name}/${key}`)
      const before = earlier ? earlier.before : current
      writes.set(`${name}/${key}`, { shelf: name, key, before, after })
      put(name, key, after)
    }

    return {
      get size() {
        return records.size
      },
      get: (key) => records.get(String(key)),
      all: () => [...records.values()],
      set: (key, record) => write(String(key), record),
      patch(key, fields) {
        const record = records.get(String(key))
        if (record && differs(record, fields)) write(String(key), { ...record, ...fields })
      },
      delete: (key) => write(String(key), null),
      clear: () => [...records.keys()].forEach((key) => write(key, null)),
      index(keysOf) {
        const index = createIndex(keysOf)
        for (const record of records.values()) index.replace(null, record)
        indexes.set(name, [...(indexes.get(name) ?? []), index])
        return index.find
      },
    }
  }

  function cell<T>(name: string, initial: T): Cell<T> {
    const records = shelf<T>(name)
    if (records.size === 0) records.set(CELL_KEY, initial)
    return {
      get value() {
        return (records.get(CELL_KEY) ?? null) as T
      },
      set: (record) => records.set(CELL_KEY, record),
      patch: (fields) => records.patch(CELL_KEY, fields),
    }
  }

  function commit(): Change[] {
    const changes = [...writes.values()]
    writes.clear()
    return changes
  }

  return {
    shelf,
    cell,
    wrote: (names) => [...writes.values()].some((change) => names.includes(change.shelf)),
    commit,
    rollBack: () => commit().forEach(({ shelf, key, before }) => put(shelf, key, before)),
    snapshot: (wanted = () => true) =>
      Object.fromEntries(
        [...shelves]
          .filter(([name]) => wanted(name))
          .map(([name, records]) => [name, Object.fromEntries(records)]),
      ),
  }
}

interface Index<T> {
  readonly find: Lookup<T>
  replace(old: T | null, record: T | null): void
}

function createIndex<T>(keysOf: (record: T) => readonly string[]): Index<T> {
  const filed = new Map<string, T[]>()
  return {
    find: (key) => [...(filed.get(key) ?? [])],
    replace(old, record) {
      for (const key of old === null ? [] : keysOf(old)) {
        const others = filed.get(key)?.filter((each) => each !== old) ?? []
        if (others.length > 0) filed.set(key, others)
        else filed.delete(key)
      }
      if (record === null) return
      for (const key of keysOf(record)) {
        const records = filed.get(key)
        if (records) records.push(record)
        else filed.set(key, [record])
      }
    },
  }
}

function differs<T>(record: T, fields: Partial<T>): boolean {
  return (Object.keys(fields) as (keyof T)[]).some((field) => record[field] !== fields[field])
}
