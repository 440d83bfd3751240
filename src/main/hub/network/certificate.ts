import { createPrivateKey, X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { errorCode, StartError } from '../../start-error'

export interface Certificate {
  readonly cert: string
  readonly key: string
}

const DAY = 24 * 60 * 60_000

/** A new certificate means a new warning on every phone, so one is kept until its last week. */
export function isFresh({ cert }: Certificate, now: number): boolean {
  const { validFrom, validTo } = new X509Certificate(cert)
  return Date.parse(validFrom) <= now && Date.parse(validTo) > now + 7 * DAY
}

/** In the shape that iOS asks of a server's certificate. Backdated for phones whose clock is slow. */
export async function selfSign(names: readonly string[], now: number): Promise<Certificate> {
  const { generate } = await import('selfsigned')
  const altNames = [...new Set(names)].map((name) =>
    isIP(name) ? { type: 7 as const, ip: name } : { type: 2 as const, value: name },
  )
  const pems = await generate([{ name: 'commonName', value: 'Rattlecup' }], {
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    notBeforeDate: new Date(now - DAY),
    notAfterDate: new Date(now + 364 * DAY),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  })
  return { cert: pems.cert, key: pems.private }
}

/** The venue's own certificate, from `--cert` and `--key`. */
export function loadCertificate(certFile: string, keyFile: string, now: number): Certificate {
  const cert = readPem('--cert', certFile)
  const key = readPem('--key', keyFile)
  const parsed = parse(
    () => new X509Certificate(cert),
    `--cert: ${certFile} is not a PEM certificate.`,
  )
  if (key.includes('ENCRYPTED'))
    throw new StartError(`--key: ${keyFile} has a passphrase. Save a copy without one.`)
  const parsedKey = parse(
    () => createPrivateKey(key),
    `--key: ${keyFile} is not a PEM private key.`,
  )

  if (!parsed.checkPrivateKey(parsedKey)) {
    throw new StartError(`--key: ${keyFile} does not match the certificate in ${certFile}.`)
  }
  const day = (date: string): string => new Date(date).toISOString().slice(0, 10)
  if (Date.parse(parsed.validTo) < now)
    throw new StartError(`--cert: ${certFile} expired on ${day(parsed.validTo)}.`)
  if (Date.parse(parsed.validFrom) > now) {
    throw new StartError(`--cert: ${certFile} is not valid until ${day(parsed.validFrom)}.`)
  }
  return { cert, key }
}

/** Windows tools may save text as UTF-16, or with a byte order mark. */
function readPem(flag: string, file: string): string {
  try {
    return legacyHookDecode(readFileSync(file))
  } catch (error) {
    const why =
      errorCode(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${errorCode(error)})`
    throw new StartError(`${flag}: ${file} ${why}.`)
  }
}

function parse<T>(read: () => T, problem: string): T {
  try {
    return read()
  } catch {
    throw new StartError(problem)
  }
}
