import { expect, it } from 'vitest'
import { moveFocus } from '#ui/input/arrow-keys'

function addButton(id: string, x: number, y: number, parent: Element = document.body) {
  const box = new DOMRect(x, y, 10, 10)
  const layout = { getBoundingClientRect: () => box, getClientRects: () => [box] }
  return parent.appendChild(Object.assign(document.createElement('button'), { id, ...layout }))
}

const KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 }

function press(key: string) {
  moveFocus(new KeyboardEvent('keydown', { key, keyCode: KEY_CODES[key] }), document.body)
  return document.activeElement.id
}

it.each([
  { key: 'ArrowRight', reaches: 'right' },
  { key: 'ArrowDown', reaches: 'below' },
  { key: 'ArrowUp', reaches: 'above' },
  { key: 'ArrowLeft', reaches: 'start' },
])('leads $key to the nearest control in line, and nowhere at the edge', ({ key, reaches }) => {
  document.body.replaceChildren()
  addButton('below', 15, 60)
  addButton('right', 50, 0)
  addButton('above', 0, -20)
  addButton('start', 0, 0).focus()
  expect(press(key)).toBe(reaches)
})

it('keeps the arrow keys inside an open dialog', () => {
  document.body.innerHTML = '<div aria-modal="true"></div>'
  addButton('behind', 20, 0)
  addButton('next', 90, 0, document.body.firstElementChild)
  addButton('start', 0, 0, document.body.firstElementChild).focus()
  expect(press('ArrowRight')).toBe('next')
})
