// Takes the place of Vite's preload helper, which the build wraps around every import().
// Most browsers remember a module that failed to arrive, and fail every later import() of it, or
// of what imports it. So a part's files are first fetched into the cache, which can be tried again.

/** A page that is still broken after a reload waits this long for the next. */
const RELOAD_GAP_MS = 30_000

const styles = new Map<string, Promise<unknown>>()
const loaded = new Set<string>()
const failed = new Set<string>()

function reload(): void {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (visit?.type !== 'reload' || performance.now() > RELOAD_GAP_MS) location.reload()
}

async function fetchScript(url: string): Promise<void> {
  const response = await fetch(url)
  // The hub has been updated, and this page is of the old version.
  if (response.status === 404) reload()
  if (!response.ok) throw new Error(`${url} answered ${response.status}`)
  await response.arrayBuffer()
}

function addStyle(href: string): Promise<unknown> {
  const added =
    styles.get(href) ??
    new Promise((onload, reject) => {
      const link = Object.assign(document.createElement('link'), {
        rel: 'stylesheet',
        href,
        onload,
      })
      link.onerror = () => {
        link.remove()
        styles.delete(href)
        reject(new Error(`${href} did not arrive`))
      }
      document.head.append(link)
    })
  styles.set(href, added)
  return added
}

export async function __vitePreload<T>(
  load: () => Promise<T>,
  files: readonly string[] = [],
): Promise<T> {
  const linked = [...document.styleSheets].map(({ href }) => href)
  const urls = files
    .map((file) => new URL(file, location.origin).href)
    .filter((url) => !linked.includes(url) && !loaded.has(url))
  await Promise.all(urls.map((url) => (url.endsWith('.css') ? addStyle(url) : fetchScript(url))))
  try {
    const part = await load()
    for (const url of urls) loaded.add(url)
    return part
  } catch (error) {
    // It was not cached after all, and this browser forgets that only with the document.
    if (failed.has(String(files))) reload()
    failed.add(String(files))
    throw error
  }
}
