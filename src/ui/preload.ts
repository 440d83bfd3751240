// Takes the place of Vite's preload helper, which the build wraps around every import().
// Most browsers remember a module that failed to arrive, and fail every later import() of it, or
// of what imports it. So a part's files are first fetched into the cache, which can be tried again.

/** A page that is still broken after a reload waits this long for the next. */
const RELOAD_GAP_MS = 30_000

const downloads = new Map<string, Promise<unknown>>()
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

function addStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload })
    link.onerror = () => {
      link.remove()
      reject(new Error(`${href} did not arrive`))
    }
    document.head.append(link)
  })
}

/** Parts that share a file share its download, unless that failed. */
export function download(url: string): Promise<unknown> {
  const begun = downloads.get(url) ?? (url.endsWith('.css') ? addStylesheet(url) : fetchScript(url))
  downloads.set(url, begun)
  begun.catch(() => downloads.delete(url))
  return begun
}

export async function __vitePreload<T>(
  load: () => Promise<T>,
  files: readonly string[] = [],
  importer?: string,
): Promise<T> {
  const present = [...document.styleSheets, ...document.scripts].map((it) =>
    'src' in it ? it.src : it.href,
  )
  // A page that is built for any path names its files from the one that imports them.
  const base = import.meta.env.BASE_URL === './' ? importer : location.origin
  const urls = files.map((file) => new URL(file, base).href)
  await Promise.all(urls.filter((url) => !present.includes(url)).map(download))
  try {
    return await load()
  } catch (error) {
    // It was not cached after all, and this browser forgets that only with the document.
    if (failed.has(String(files))) reload()
    failed.add(String(files))
    for (const url of urls) if (!url.endsWith('.css')) downloads.delete(url)
    throw error
  }
}
