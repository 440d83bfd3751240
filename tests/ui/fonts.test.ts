import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const FONTS = 'src/ui/kit/fonts'
const faces = readFileSync(join(FONTS, 'fonts.css'), 'utf8')
  .split('@font-face')
  .slice(1)
  .map((rule) => ({
    file: /url\(\.\/(.+?)\)/.exec(rule)[1],
    ranges: [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, first, last = first]) =>
      [first, last].map((hex) => parseInt(hex, 16)),
    ),
  }))

/** As a browser chooses: the last rule that has the letter. */
function filesFor(text: string, family: string) {
  const fileOf = (point: number) =>
    faces.findLast(
      ({ file, ranges }) =>
        file.startsWith(family) && ranges.some(([first, last]) => first <= point && point <= last),
    )?.file
  const letters = new Set(text.replaceAll('\n', ''))
  return [...new Set([...letters].flatMap((letter) => fileOf(letter.codePointAt(0)) ?? []))]
}

test('every word of every language is set in two files, of 30 kB together', () => {
  const words = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /locales.\w+\.json$/.test(file))
    .map((file) => readFileSync(join('src', file), 'utf8'))
    .join('')
  const files = ['nunito', 'fraunces'].flatMap((family) => filesFor(words, family))

  expect(files).toEqual(['nunito-core.woff2', 'fraunces-core.woff2'])
  const sizes = files.map((file) => statSync(join(FONTS, file)).size)
  expect(sizes[0] + sizes[1]).toBeLessThan(30_000)
})

test.each([
  ['Søren', 'latin'],
  ['Łukasz', 'latin-ext'],
  ['Дмитрий', 'cyrillic'],
  ['Nguyễn', 'vietnamese'],
])('the name %s brings the %s file', (name, script) => {
  expect(filesFor(name, 'nunito')).toContain(`nunito-${script}.woff2`)
})
