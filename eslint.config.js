import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { floorRestrictions } from './scripts/lib/browser-floor.js'

const belowFloor = ['error', ...floorRestrictions()]

export default defineConfig(
  globalIgnores(['.dev-data', 'out', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'].map((config) => ({ ...config, files: ['**/*.vue'] })),
  prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/main/engine/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'process', 'console'].map(
          (name) => ({ name, message: 'The engine is handed its clock, timers and dice.' }),
        ),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/{shared,ui,renderer,phone,desk}/**/*.{ts,vue}'],
    rules: { 'no-restricted-syntax': belowFloor },
  },
  { files: ['src/**/*.vue'], rules: { 'vue/no-restricted-syntax': belowFloor } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // vue-tsc finds these, and knows the browser's types.
      'no-undef': 'off',
      'no-useless-assignment': 'off',
      'vue/multi-word-component-names': 'off',
      'vue/require-default-prop': 'off',
      'vue/no-v-html': 'error',
      // Words go through vue-i18n; figures, signs and the product's name need not.
      'vue/no-bare-strings-in-template': ['error', { allowlist: ['Rattlecup', '/[^\\p{L}]/u'] }],
    },
  },
  { files: ['tools/gallery/*'], rules: { 'vue/no-bare-strings-in-template': 'off' } },
  {
    files: ['tests/**', 'scripts/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      // Playwright's fixtures must destructure their first parameter, even to take nothing.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
)
