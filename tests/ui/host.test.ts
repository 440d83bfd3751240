import { expect, it } from 'vitest'
import { wifiLink } from '#ui/wifi-link'

it('escapes a Wi-Fi name and password, and marks an open network', () => {
  expect(wifiLink({ name: 'Bar;1', password: 'a\\b:"c",' })).toBe(
    String.raw`WIFI:T:WPA;S:Bar\;1;P:a\\b\:\"c\"\,;;`,
  )
  expect(wifiLink({ name: 'Bar', password: '' })).toBe('WIFI:T:nopass;S:Bar;;')
})
