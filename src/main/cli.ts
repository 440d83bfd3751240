#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { startApp } from './app'
import { runCommand } from './command-line/command'
import { spareMemory } from './command-line/heap'

await runCommand({
  args: process.argv.slice(2),
  root: fileURLToPath(new URL('../..', import.meta.url)),
  startApp: (options) => startApp({ ...options, onRounds: spareMemory }),
})
