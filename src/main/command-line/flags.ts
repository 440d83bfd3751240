import { parseArgs } from 'node:util'
import type { AppOptions } from '../app'

export interface Flags {
  readonly show: 'window' | 'browser' | 'headless'
  readonly json: boolean
  readonly app: Omit<AppOptions, 'version' | 'assets' | 'pages' | 'warn'>
}

export type Request =
  | { readonly kind: 'run'; readonly flags: Flags }
  | { readonly kind: 'help' | 'version' }
  | { readonly kind: 'mistake'; readonly message: string }

const OPTIONS = {
  headless: { type: 'boolean' },
  browser: { type: 'boolean' },
  port: { type: 'string' },
  host: { type: 'string' },
  advertise: { type: 'string' },
  'data-dir': { type: 'string' },
  cert: { type: 'string' },
  key: { type: 'string' },
  demo: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

type Name = keyof typeof OPTIONS
type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number]

const isOurs = (name: string): name is Name => Object.hasOwn(OPTIONS, name)

function mistakeIn(token: Token): string | undefined {
  if (token.kind === 'option-terminator') return undefined
  if (token.kind === 'positional') return `"${token.value}" is not a flag. Try --help.`
  if (!isOurs(token.name)) return `There is no flag ${token.rawName}. Try --help.`
  if (OPTIONS[token.name].type === 'boolean') {
    return token.value === undefined ? undefined : `${token.rawName} takes no value.`
  }
  const swallowedNextFlag = !token.inlineValue && token.value?.startsWith('--')
  return !token.value || swallowedNextFlag ? `${token.rawName} needs a value.` : undefined
}

/** The desktop app ignores what it does not know, since Chromium's switches arrive among ours. */
export function parseFlags(args: string[], unknown: 'refuse' | 'ignore' = 'refuse'): Request {
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  const mistake = (message: string): Request => ({ kind: 'mistake', message })
  const text = (name: Name): string | undefined => values[name]?.toString()

  const message = tokens
    .filter((token) => unknown === 'refuse' || (token.kind === 'option' && isOurs(token.name)))
    .map(mistakeIn)
    .find(Boolean)
  if (message) return mistake(message)
  if (values.help) return { kind: 'help' }
  if (values.version) return { kind: 'version' }

  const port = text('port')
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    return mistake(`--port needs a number from 0 to 65535, not "${port}".`)
  }
  if (Boolean(values.cert) !== Boolean(values.key)) {
    return mistake('--cert and --key go together: give both files.')
  }
  if (values.headless && values.browser) return mistake('Choose --headless or --browser, not both.')

  const app = {
    port: port === undefined ? undefined : Number(port),
    host: text('host'),
    advertise: text('advertise'),
    dataDir: text('data-dir'),
    cert: text('cert'),
    key: text('key'),
    demo: values.demo === true,
  }
  const show = values.headless ? 'headless' : values.browser ? 'browser' : 'window'
  return { kind: 'run', flags: { show, json: values.json === true, app } }
}
