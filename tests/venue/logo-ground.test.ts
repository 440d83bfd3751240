import { describe, expect, it } from 'vitest'
import { groundFor } from '#ui/venue/logo-ground'

const INKS = {
  '.': [0, 0, 0, 0],
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
  r: [220, 40, 40, 255],
}

const picture = (...rows: string[]) => ({
  width: rows[0].length,
  data: new Uint8ClampedArray([...rows.join('')].flatMap((pixel) => INKS[pixel])),
})

describe.each(['dark', 'light'] as const)('where the usual ground is %s, a logo', (usual) => {
  it('in white gets the dark one, and in black the light one', () => {
    expect(groundFor(picture('.ww.'), usual)).toBe('dark')
    expect(groundFor(picture('.kk.'), usual)).toBe('light')
  })

  it('with both black and white parts gets the grey one', () => {
    expect(groundFor(picture('.kk.ww.'), usual)).toBe('grey')
  })

  it('that shows on either keeps it', () => {
    expect(groundFor(picture('.rr.'), usual)).toBe(usual)
  })

  it('is judged by its outline, whatever lies inside', () => {
    expect(groundFor(picture('.......', '.kkkkk.', '.kwwwk.', '.kkkkk.', '.......'), usual)).toBe(
      'light',
    )
  })

  it('with no clear parts gets none', () => {
    expect(groundFor(picture('wkkw'), usual)).toBeNull()
  })
})
