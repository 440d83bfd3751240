import { resolve } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const WRITES = [
  'night.room.patch({ locked: true })',
  'night.players.clear()',
  "night.players.all()[0]!.look.call = 'liar'",
  "preferencesOf(night).wifi!.password = ''",
  "night.online.add('phone')",
  'night.format().advance?.()',
]
const READS = ['night.room.value.locked', 'night.players.all()', 'night.format().stage()']

/** The lines that the type checker refuses in a file of the hub's. */
function refusedInHub(lines: string[]) {
  const file = resolve('src/main/hub/probe.ts').replaceAll('\\', '/')
  const source = [
    "import { preferencesOf, type Engine } from '../engine/index'",
    "declare const night: Engine['night']",
    ...lines,
  ]
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.')
  const host = ts.createCompilerHost(options)
  host.readFile = (path) => (path === file ? source.join('\n') : ts.sys.readFile(path))
  const program = ts.createProgram([file], options, host)
  const probe = program.getSourceFile(file)
  return program
    .getSemanticDiagnostics(probe)
    .map(({ start }) => source[probe.getLineAndCharacterOfPosition(start).line])
}

test('outside the engine, the types let the night be read and refuse every write', () => {
  expect(refusedInHub([...READS, ...WRITES])).toEqual(WRITES)
})
