import { useTimeoutFn } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { createShakeDetector, LONGEST_STROKE_MS } from './detector'
import { useSensor } from './sensor'

/** Whether the phone is being shaken. Motion from before `armed` turned true never counts. */
export function useShaking(armed: () => boolean): Readonly<Ref<boolean>> {
  const sensor = useSensor()
  const shaking = ref(false)
  // Samples stop altogether if the phone locks mid-shake.
  const silence = useTimeoutFn(() => (shaking.value = false), 2 * LONGEST_STROKE_MS, {
    immediate: false,
  })

  watch(
    armed,
    (on, _, onCleanup) => {
      shaking.value = false
      if (!on) return
      const detect = createShakeDetector()
      const stop = sensor.onSample((sample) => {
        shaking.value = detect(sample)
        if (shaking.value) silence.start()
      })
      onCleanup(stop)
    },
    { immediate: true },
  )
  return shaking
}
