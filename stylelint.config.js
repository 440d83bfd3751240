// Colours and sizes come from tokens.css.
const tokens = 'src/ui/kit/tokens.css'
const sized =
  '/^(font|font-size|(row-|column-)?gap|(padding|margin).*|border.*radius|--(gap|space|text|radius).*)$/'
const message = (value) => `Use a token from ${tokens} in place of "${value}"`

export default {
  // Printed sheets are measured in millimetres.
  ignoreFiles: [tokens, 'src/desk/print/**'],
  referenceFiles: [tokens],
  overrides: [{ files: ['**/*.vue'], customSyntax: 'postcss-html' }],
  rules: {
    'color-no-hex': [true, { message }],
    'color-named': ['never', { message }],
    'function-disallowed-list': [
      ['/^(rgb|hsl)a?$/', '/^(hwb|(ok)?(lab|lch)|color)$/'],
      { message },
    ],
    'declaration-property-unit-allowed-list': [
      { [sized]: [] },
      { message: (property, unit) => message(`${property}: …${unit}`) },
    ],
    'declaration-property-value-allowed-list': { 'font-size': ['inherit', '/var\\(/'] },
    'no-unknown-custom-properties': true,
  },
}
