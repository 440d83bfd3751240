import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, dialog, Menu, powerSaveBlocker, screen, shell } from 'electron'
import { startApp } from './app'
import { openTerminal } from './command-line/terminal'
import { runDesktop } from './desktop/desktop'

// Not awaited: Electron becomes ready only after this module has finished loading.
void runDesktop(
  { app, BrowserWindow, dialog, Menu, powerSaveBlocker, screen, shell },
  {
    args: process.argv.slice(1),
    root: fileURLToPath(new URL('../..', import.meta.url)),
    startApp,
    terminal: openTerminal(),
    process,
  },
)
