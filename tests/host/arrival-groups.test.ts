import { expect, it } from 'vitest'
import { groupArrivals, type Grouping } from '#ui/host/players/arrival-groups'

const arrival = (name: string, second: number, phone: string, address: string) => ({
  ...{ player: name, name, at: second * 1000, phone, address },
})
const arrivals = [
  arrival('Ada', 0, 'a', '10.0.0.2'),
  arrival('Bo', 20, 'b', ''),
  arrival('x', 30, 'c', '10.0.0.9'),
  arrival('y', 31, 'd', '10.0.0.9'),
  arrival('z', 32, 'd', '10.0.0.9'),
]
const grouped = (by: Grouping, among = arrivals) =>
  groupArrivals(among, by).map((group) => group.map(({ name }) => name).join(' '))

it('puts the busiest address first, and never groups unknown ones', () => {
  expect(grouped('address')).toEqual(['x y z', 'Ada'])
})

it('groups those who share a phone', () => {
  expect(grouped('phone')).toEqual(['y z', 'Ada', 'Bo', 'x'])
})

it('offers everyone since each lull, the latest first', () => {
  expect(grouped('time')).toEqual(['x y z', 'Bo x y z', 'Ada Bo x y z'])
})

it('cuts a steady stream once a minute', () => {
  const stream = Array.from({ length: 150 }, (_, n) => arrival(`n${n}`, n, 'a', ''))
  expect(groupArrivals(stream, 'time').map(({ length }) => length)).toEqual([30, 90, 150])
})
