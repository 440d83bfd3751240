import { defineStore } from 'pinia'
import { useHub } from '#ui/connection/hub'
import { useSender } from '#ui/host/sender'

const REFUSAL_MS = 4000

/** Sends what the phone's own screens ask for. Their refusals are shown above the screen. */
export const usePhoneSender = defineStore('sender', () => useSender(useHub(), REFUSAL_MS))
