import { expect, it } from 'vitest'
import { routeOf } from '../../src/renderer/route'

it.each([
  ['/tv#key=abc', { page: 'host', key: 'abc' }],
  ['/tv?room=KMPT', { page: 'watch', room: 'KMPT', table: null }],
  ['/tv?room=KMPT&table=3', { page: 'watch', room: 'KMPT', table: 3 }],
  ['/tv?room=KMPT&table=-1', { page: 'watch', room: 'KMPT', table: null }],
  ['/tv?room=%20&table=2', { page: 'ask', table: 2 }],
  ['/tv#key=', { page: 'ask', table: null }],
])('reads %s', (path, route) => {
  expect(routeOf(new URL(path, 'http://lan.test'))).toEqual(route)
})
