/** One record before and after a step. Null means that there is no such record. */
export interface RecordChange<Name, T> {
  readonly collection: Name
  readonly key: string
  readonly before: T | null
  readonly after: T | null
}

/** A change to any record of a `Model`, which gives each collection's type of record. */
export type ChangeIn<Model> = {
  [Name in keyof Model]: RecordChange<Name, Model[Name]>
}[keyof Model]

/** Records by collection and key. */
export type SnapshotOf<Model> = { [Name in keyof Model]?: Record<string, Model[Name]> }

type Key = string | number

export interface ReadonlyCollection<T> {
  readonly size: number
  /** Rises with every write, for telling whether something worked out from it still holds. */
  readonly revision: number
  /** No key finds no record. */
  get(key: Key | null | undefined): T | undefined
  all(): T[]
}

/** Immutable records by key. */
export interface Collection<T> extends ReadonlyCollection<T> {
  set(key: Key, record: T): void
  /** Does nothing if there is no such record. */
  patch(key: Key, fields: Partial<T>): void
  delete(key: Key): void
  clear(): void
  /** Returns a look-up of the records that have a key, which every later write keeps true. */
  index(keysOf: (record: T) => readonly string[]): Lookup<T>
}

export type Lookup<T> = (key: Key) => T[]

/** A collection of one record. */
export interface Cell<T> {
  readonly value: T
  set(record: T): void
  patch(fields: Partial<T>): void
  owns(change: RecordChange<unknown, unknown>): change is RecordChange<unknown, T>
}

/** Notes what each step writes, so that it can be saved and shown, or undone. */
export interface Ledger<Model> {
  collection<Name extends keyof Model>(name: Name): Collection<Model[Name]>
  /** `initial` stands in for a record that was never saved. A null record is not stored. */
  cell<Name extends keyof Model>(name: Name, initial: Model[Name]): Cell<Model[Name]>
  /** The writes since the last commit, one for each record. */
  pending(): ChangeIn<Model>[]
  commit(): ChangeIn<Model>[]
  rollBack(): void
  snapshot(wanted?: (collection: keyof Model) => boolean): SnapshotOf<Model>
}

export const CELL_KEY = 'value'

export function openLedger<Model>(saved: SnapshotOf<Model>): Ledger<Model> {
  const collections = new Map<keyof Model, ReadonlyMap<string, unknown>>()
  const writes = new Map<string, { readonly change: ChangeIn<Model>; undo(): void }>()

  function collection<Name extends keyof Model>(name: Name): Collection<Model[Name]> {
    type T = Model[Name]
    const records = new Map<string, T>(Object.entries(saved[name] ?? {}))
    const indexes: Index<T>[] = []
    let revision = 0
    collections.set(name, records)

    function put(key: string, record: T | null): void {
      revision++
      for (const index of indexes) index.replace(records.get(key) ?? null, record)
      if (record === null) records.delete(key)
      else records.set(key, record)
    }

    function write(key: string, after: T | null): void {
      const current = records.get(key) ?? null
      if (current === after) return
      const path = `${String(name)}/${key}`
      const earlier = writes.get(path)
      const before = earlier ? (earlier.change.before as T | null) : current
      const change = { collection: name, key, before, after }
      writes.set(path, { change, undo: () => put(key, before) })
      put(key, after)
    }

    return {
      get size() {
        return records.size
      },
      get revision() {
        return revision
      },
      get: (key) => (key == null ? undefined : records.get(String(key))),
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
        indexes.push(index)
        return index.find
      },
    }
  }

  const pending = (): ChangeIn<Model>[] => [...writes.values()].map(({ change }) => change)

  return {
    collection,
    cell(name, initial) {
      const records = collection(name)
      if (!records.get(CELL_KEY)) records.set(CELL_KEY, initial)
      return {
        get value() {
          return records.get(CELL_KEY) ?? initial
        },
        set: (record) => records.set(CELL_KEY, record),
        patch: (fields) => records.patch(CELL_KEY, fields),
        owns: (change): change is RecordChange<unknown, typeof initial> =>
          change.collection === name,
      }
    },
    pending,
    commit() {
      const changes = pending()
      writes.clear()
      return changes
    },
    rollBack() {
      for (const { undo } of writes.values()) undo()
      writes.clear()
    },
    snapshot: (wanted = () => true) =>
      Object.fromEntries(
        [...collections]
          .filter(([name]) => wanted(name))
          .map(([name, records]) => [name, Object.fromEntries(records)]),
      ) as SnapshotOf<Model>,
  }
}

interface Index<T> {
  readonly find: Lookup<T>
  replace(old: T | null, record: T | null): void
}

function createIndex<T>(keysOf: (record: T) => readonly string[]): Index<T> {
  const filed = new Map<string, T[]>()
  return {
    find: (key) => [...(filed.get(String(key)) ?? [])],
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
