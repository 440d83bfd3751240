import { usePreferredReducedMotion, useTimeoutFn } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { useShaking } from '../motion/shaking'
import { usePressAndHold } from './press-and-hold'
import { useRattle } from './rattle'

/** Some guests shake until something happens. */
const LONGEST_SHAKE_MS = 2000
const TUMBLE_MS = 900
const REDUCED_TUMBLE_MS = 300

interface Throw {
  /** From the first movement until the dice are under the cup. */
  readonly rattling: ComputedRef<boolean>
  readonly tumbling: Readonly<Ref<boolean>>
  /** Listeners for the button that is the cup. */
  readonly touch: Record<string, (event: Event) => void>
}

/** One throw, by shake, swipe or tap. It takes the same time whatever the dice will show. */
export function useThrow(
  armed: () => boolean,
  roll: () => unknown,
  owner?: () => string | undefined,
): Throw {
  const motion = usePreferredReducedMotion()
  const grabbed = ref(false)
  const tumbling = ref(false)
  const shaking = useShaking(armed)

  async function settle(): Promise<void> {
    await roll()
    tumbling.value = false
  }

  const tumble = useTimeoutFn(
    settle,
    () => (motion.value === 'reduce' ? REDUCED_TUMBLE_MS : TUMBLE_MS),
    { immediate: false },
  )

  function release(): void {
    grabbed.value = false
    if (!armed() || tumbling.value) return
    tumbling.value = true
    tumble.start()
  }

  const patience = useTimeoutFn(release, LONGEST_SHAKE_MS, { immediate: false })
  watch(shaking, (now) => {
    if (now) return patience.start()
    patience.stop()
    release()
  })
  watch(armed, () => {
    tumble.stop()
    grabbed.value = tumbling.value = false
  })

  const rattling = computed(() => shaking.value || grabbed.value || tumbling.value)
  useRattle(rattling, owner)
  const press = (): void => void (grabbed.value = armed())

  return { rattling, tumbling, touch: usePressAndHold({ press, release, activate: release }) }
}
