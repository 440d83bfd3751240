import { expect, test } from 'vitest'
import { startNight } from '../support/night'

test.each([
  'Zoë',
  '李小龍',
  'محمد',
  'अनुष्का',
  'ศรัณย์',
  'Владимир',
  '김민준',
  '👩‍👩‍👧‍👦',
  'علی‌رضا',
  '<b>hi</b>',
  '=1+1',
  '__proto__',
  '🎲'.repeat(16),
])('%s is a name, kept as typed', (name) => {
  const { join, room } = startNight()
  expect(join(name)).toBeNull()
  expect(room().players[0].name).toBe(name)
})

test.each([
  ['', 'name-empty'],
  [' \t\n', 'name-empty'],
  ['\u200b\u200d\u3164\u2800', 'name-empty'],
  ['\u0301', 'name-empty'],
  ['x'.repeat(17), 'name-long'],
  ['👩‍👩‍👧‍👦'.repeat(11), 'name-long'],
  [`Z${'\u0351'.repeat(12)}`, 'name-unreadable'],
  ['Al\ud800', 'name-unreadable'],
])('%j is refused as %s', (name, reason) => {
  expect(startNight().join(name)).toBe(reason)
})

test('spacing and direction overrides are tidied away', () => {
  expect(startNight(['  Grandpa \n \u202eLou ']).room().players[0].name).toBe('Grandpa Lou')
})

test.each([
  ['Sam', ' sam '],
  ['Sam', 'S\u0430m'],
  ['Sam', 'Ｓａｍ'],
  ['Sam', 'Sa\u200dm'],
  ['Sam', 'S a m'],
  ['Zoë', 'Zoe\u0308'],
  ['Ian', 'lan'],
  ['Ian', 'ian'],
  ['BOB', 'B0B'],
  ['Max', '\u041cax'],
  ['Strauß', 'STRAUSS'],
])('%s and %j are the same name', (first, second) => {
  expect(startNight([first]).join(second)).toBe('name-taken')
})

test.each([
  ['Sam', 'Sami'],
  ['Ali', 'All'],
  ['Zoe', 'Zoë'],
  ['李明', '李朋'],
  ['👍', '👎'],
])('%s and %s are different names', (first, second) =>
  expect(startNight([first]).join(second)).toBeNull(),
)

test('ordinary names pass the filter', () => {
  const names = `Dick Dickson Fanny Cockburn Hancock Cummings Analise Anal\u00eda Anusha Assunta Cassandra Titus
    Shital Kshitij Yamashita Phuc Phúc Fukuda Nigel Niggli Sexton Penistone Scunthorpe Pissarro Van\u00a0Dyke
    Gaylord Douglass Arsenio Bonner Cumhur Dikshit Fagan Hitomi Semenya Twatt Raper Titi Spicer Jessica`
  const { join } = startNight()
  expect(names.split(/[ \n]+/).filter((name) => join(name) !== null)).toEqual([])
})

test.each([
  ['Chinese', 'Li Fu, Fu Ying, Fu-Lin, Fu, Li Fu 2, Lee Fuk, Fuk Wing'],
  ['German', 'Helbich, Liebich, Fock, Feck, Wankel, Cuntz, Fuß'],
  ['Vietnamese', 'Bích Ngọc, Ngoc Bich, Phúc, Tít'],
  ['Indonesian', 'Rangga, Airlangga, Anggabaya'],
  ['Czech', 'Fuksa, Fuksová, Fučík'],
  ['Ukrainian', 'Гліб, Semen'],
  ['Indian', 'Wankhede, Harshit, Akshit'],
  ['Spanish, Turkish, Uzbek and Thai', 'Kike, Anuş, Abbos, Supaporn'],
])('%s names that are near an English word pass the filter', (_, names) => {
  const refused = names.split(', ').filter((name) => startNight().join(name) !== null)
  expect(refused).toEqual([])
})

test('a disguise does not get a rude name through', () => {
  const names =
    'f*ck, fck, fvck, FUUUCK, fück, 𝐟𝐮𝐜𝐤, fu\u0441k, fuk u, w4nker, n1gger, a$$hole, p3nis'
  const { join } = startNight()
  expect(names.split(', ').filter((name) => join(name) !== 'name-rude')).toEqual([])
})

test('rude names wait for the host to allow them', () => {
  const names = [
    'fuck',
    'MrFuckface',
    'Sh1t',
    'bullshit',
    'Asshole',
    'dickhead',
    'big tits',
    'b!tch',
    'cunt99',
  ]
  const { join, host } = startNight()
  expect(names.filter((name) => join(name) !== 'name-rude')).toEqual([])
  host('configure', { rude: true })
  expect(join(names[0])).toBeNull()
})
