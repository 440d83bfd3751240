/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000

/** Hands a file to the browser as a download, which needs no secure page. */
export function saveFile(file: File): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = file.name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
}
