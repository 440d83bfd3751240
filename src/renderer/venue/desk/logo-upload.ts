import { LIMITS } from '#shared/limits'

export type LogoFault = 'large' | 'unreadable' | 'unsaved' | 'failed'

const FAULTS: Readonly<Record<number, LogoFault>> = {
  413: 'large',
  415: 'unreadable',
  507: 'unsaved',
}

/** The hub checks what kind of file it is, but only a browser can tell whether it will draw. */
async function decodes(file: Blob): Promise<boolean> {
  try {
    const picture = await createImageBitmap(file)
    picture.close()
    return true
  } catch {
    return false
  }
}

/** Replaces the logo, or with null removes it. Resolves to what went wrong, if anything did. */
export async function changeLogo(file: Blob | null, secret: string): Promise<LogoFault | null> {
  if (file && file.size > LIMITS.logoBytes) return 'large'
  if (file && !(await decodes(file))) return 'unreadable'
  try {
    const { ok, status } = await fetch('/logo', {
      method: file ? 'PUT' : 'DELETE',
      headers: { authorization: `Bearer ${secret}` },
      body: file,
    })
    return ok ? null : (FAULTS[status] ?? 'failed')
  } catch {
    return 'failed'
  }
}
