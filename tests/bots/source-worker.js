// The bots' worker, run from its source so that these tests need no build.
import { tsImport } from 'tsx/esm/api'

await tsImport('../../src/main/bots/worker.ts', import.meta.url)
