const PAGE_LIBRARIES = ['vue', 'vue-i18n', 'pinia', '@vueuse/core']
const NODE = ['node:', 'any library']

/** What each part of src may import besides itself: other parts, files and packages. */
const MAY_IMPORT = {
  shared: ['valibot'],
  'main/engine': ['shared', 'valibot', 'obscenity', 'unhomoglyph'],
  'main/bots': ['shared', 'valibot', 'node:'],
  'main/hub': ['shared', 'main/engine/index', 'main/(start-error|is-listening)', ...NODE],
  'main/storage': ['shared', 'main/engine/index', 'main/(start-error|is-listening)', ...NODE],
  'main/desktop': ['electron', 'shared/languages', 'main/(app|log|command-line)', ...NODE],
  'main/index': ['electron', 'main', ...NODE],
  main: ['shared', 'main/engine/index', 'main/hub', 'main/storage', 'main/bots', ...NODE],
  ui: ['shared', 'qrcode', '@bbc/tv-lrud-spatial', ...PAGE_LIBRARIES],
  renderer: ['shared', 'ui', 'qrcode', ...PAGE_LIBRARIES],
  desk: ['shared', 'ui', 'image-dimensions', ...PAGE_LIBRARIES],
  phone: ['shared', 'ui', ...PAGE_LIBRARIES],
  // The only page with an engine. It takes the parts of the bots and the hub that need no Node.
  pocket: [
    ...['shared', 'ui', 'phone', 'main/engine/index', 'main/hub/(game-feed|parsing)'],
    'main/bots/(games/index|shark-thread|strategy-files)',
    ...['valibot', ...PAGE_LIBRARIES],
  ],
}

/** Node's own modules resolve to a bare name. */
function resolvedPath(name) {
  if (name === 'node:') return '^(?!src/|.*node_modules/|[.#])'
  if (name === 'any library') return 'node_modules/(?!electron/)'
  return `(^src|node_modules)/${name}(/|[.]ts$)`
}

function layerRule([part, allowed]) {
  // A part within a part has a row of its own.
  const inner = Object.keys(MAY_IMPORT).filter((other) => other.startsWith(`${part}/`))
  const itself = `^src/${part}(?!${[...inner.map((it) => `${it.slice(part.length)}[/.]`), '$'].join('|')})[/.]`
  return {
    name: `layer ${part}`,
    comment: `${part} may import only itself and ${allowed.join(', ')}.`,
    from: { path: itself },
    to: { pathNot: [itself, ...allowed.map(resolvedPath)] },
  }
}

/** Each folder under `parent` is known only to itself, and to the `registries` beside it. */
function seamRules(parent, registries) {
  const folder = `/${parent}/([^/]+)/`
  const comment = `Reach a folder of ${parent} through its registry.`
  return [
    {
      from: { pathNot: [folder, `/${parent}/(${registries})[.]ts$`] },
      to: { path: `^src.*${folder}` },
    },
    { from: { path: folder }, to: { path: `^src.*${folder}`, pathNot: `/${parent}/$1/` } },
  ].map((rule) => ({ name: `${parent} seam`, comment, ...rule }))
}

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(layerRule),
    ...seamRules('games', 'index|actions'),
    ...seamRules('formats', 'index|casual-only'),
    {
      name: 'engine circle',
      from: { path: '^src/main/engine/' },
      to: { circular: true },
    },
    { name: 'unresolved', from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    moduleSystems: ['es6'],
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
      extensions: ['.ts', '.js'],
    },
  },
}
