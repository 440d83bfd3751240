#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { startApp } from './app'
import { runCommand } from './command-line/command'

await runCommand({
  args: process.argv.slice(2),
  root: fileURLToPath(new URL('../..', import.meta.url)),
  startApp,
})
