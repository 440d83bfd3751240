import { expect, it } from 'vitest'
import { neighbour } from '#ui/arrow-keys'
import { wifiLink } from '#ui/wifi-link'

it('escapes a Wi-Fi name and password, and marks an open network', () => {
  expect(wifiLink({ name: 'Bar;1', password: 'a\\b:"c",' })).toBe(
    String.raw`WIFI:T:WPA;S:Bar\;1;P:a\\b\:\"c\"\,;;`,
  )
  expect(wifiLink({ name: 'Bar', password: '' })).toBe('WIFI:T:nopass;S:Bar;;')
})

it('leads an arrow key to the nearest control in line, and nowhere at the edge', () => {
  const box = (left, top) => ({ left, top, right: left + 10, bottom: top + 10 })
  const others = [box(15, 40), box(50, 0), box(0, -20)]
  const keys = ['ArrowRight', 'ArrowDown', 'ArrowUp', 'ArrowLeft']
  expect(keys.map((key) => neighbour(box(0, 0), others, key))).toEqual([1, 0, 2, -1])
})
