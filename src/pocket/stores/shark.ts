import { defineStore } from 'pinia'
import { markRaw, ref } from 'vue'
import { botsWithThread, threadEnd, type Thread } from '#main/bots/shark-thread'
import { random } from '../random'
import type { FromWorker } from '../shark-worker'

/** The computer players. Until the shark's worker has its tables, sharks play as regulars. */
export const useShark = defineStore('shark', () => {
  const state = ref<'absent' | 'loading' | 'ready' | 'failed'>('absent')
  let thread: Thread | null = null

  /** Does nothing while it is loading or loaded. */
  function load(): void {
    if (state.value === 'loading' || state.value === 'ready') return
    state.value = 'loading'
    const worker = new Worker(new URL('../shark-worker.ts', import.meta.url), { type: 'module' })
    const end = threadEnd((message) => worker.postMessage(message))

    function fail(): void {
      worker.terminate()
      end.giveUp()
      thread = null
      state.value = 'failed'
    }

    worker.onerror = fail
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data === 'failed') return fail()
      if (data !== 'ready') return end.hear(data)
      thread = end
      state.value = 'ready'
    }
  }

  return { state, load, bots: markRaw(botsWithThread(() => thread, random)) }
})
