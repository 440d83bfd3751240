import { fileURLToPath } from 'node:url'

export const RESOURCES = fileURLToPath(new URL('../resources', import.meta.url))
