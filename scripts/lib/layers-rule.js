import { dirname, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

const src = fileURLToPath(new URL('../../src', import.meta.url))

const inSource = (file) => relative(src, file).replaceAll(sep, '/').replace(/\.ts$/, '')
const isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`)

function allowsPackage(allowed, name) {
  if (allowed.endsWith('*')) return name.startsWith(allowed.slice(0, -1))
  if (allowed === 'library') return !isWithin(name, 'electron')
  return isWithin(name, allowed)
}

/**
 * An ESLint rule that holds imports to a table of { part of src: what it may import }. An entry is
 * a path under src, a package, a prefix ending in *, or 'library' for any package but Electron.
 * Paths are resolved first, so a relative import cannot step round the table.
 */
export const layers = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const [table] = context.options
    const partOf = (path) =>
      Object.keys(table)
        .filter((part) => isWithin(path, part))
        .sort((a, b) => b.length - a.length)[0]
    const part = partOf(inSource(context.filename))

    function mayImport(name) {
      if (!/^[.#]/.test(name)) return table[part].some((allowed) => allowsPackage(allowed, name))
      const path = name.startsWith('#')
        ? name.slice(1)
        : inSource(resolve(dirname(context.filename), name))
      return partOf(path) === part || table[part].some((allowed) => isWithin(path, allowed))
    }

    function check({ source }) {
      if (typeof source?.value !== 'string' || mayImport(source.value)) return
      const message = `${part} may import only itself and ${table[part].join(', ')}.`
      context.report({ node: source, message })
    }

    if (!part) return {}
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
