import { createRequire } from 'node:module'

/** A smart TV's browser, and an iPhone's. The build lowers only syntax for them. */
const FLOOR = { chrome: 87, safari: 15 }

/** Types whose newer methods are found by name alone, since lint does not know a value's type. */
const TYPES = ['Array', 'String', 'Map', 'Set', 'Blob', 'Crypto', 'Document', 'Element']
const ELEMENTS = ['HTMLElement', 'HTMLFormElement', 'HTMLInputElement']
const NAMESPACES = ['Object', 'Promise', 'Math', 'Intl', 'JSON', 'RegExp', 'AbortSignal', 'URL']

function isTooNew({ __compat }) {
  return Object.entries(FLOOR).some(([browser, floor]) => {
    const since = [__compat.support[browser]]
      .flat()
      .filter((it) => !it.prefix && !it.alternative_name && !it.flags && it.version_added)
      .map((it) => parseFloat(it.version_added.replace('≤', '')))
    return !since.some((version) => version <= floor)
  })
}

/** What MDN's data says is missing at the floor: globals by name, and members by their owner. */
export function missingAtFloor() {
  const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data')
  const owners = { ...api, ...javascript.builtins }
  const newIn = (features) =>
    Object.keys(features)
      .filter((name) => features[name].__compat && isTooNew(features[name]))
      .map((name) => name.replace(/_static$/, ''))
      .filter((name) => /^[a-z]+$/i.test(name))
  const membersOf = (names) => Object.fromEntries(names.map((it) => [it, newIn(owners[it])]))
  return {
    globals: newIn(owners),
    methods: membersOf([...TYPES, ...ELEMENTS]),
    statics: membersOf(NAMESPACES),
  }
}

/** Options for `no-restricted-syntax`. A call with `?.()` has checked for itself, and passes. */
export function floorRestrictions() {
  const { globals, methods, statics } = missingAtFloor()
  const oneOf = (names) => `/^(${names.join('|')})$/`
  const call = 'CallExpression[optional=false]'
  const message = `The pages must run in Chrome ${FLOOR.chrome} and Safari ${FLOOR.safari}, where this is missing.`
  return [
    `:matches(${call}, NewExpression)[callee.name=${oneOf(globals)}]`,
    `${call}[callee.object.name=${oneOf(globals)}]`,
    // Valibot, imported as `v`, has a `union` of its own.
    `${call}[callee.object.name!=v][callee.property.name=${oneOf(Object.values(methods).flat())}]`,
    ...Object.entries(statics).map(
      ([owner, names]) =>
        `:matches(${call}, NewExpression)[callee.object.name=${owner}][callee.property.name=${oneOf(names)}]`,
    ),
    'Literal[regex.pattern=/\\(\\?<[=!]/]',
    'Literal[regex.flags=/[dv]/]',
  ].map((selector) => ({ selector, message }))
}
