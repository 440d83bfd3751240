import { computed, ref, watch, type Ref } from 'vue'
import type { Plan } from '#shared/rounds/plan'
import { useHost } from '#ui/host/host'

interface Planning {
  readonly plan: Readonly<Ref<Plan>>
  /** Changes it on this page alone, as while a word is being typed. */
  edit(fields: Partial<Plan>): void
  save(fields?: Partial<Plan>): Promise<void>
}

/** The hub keeps the plan. Its echo of one change must not undo the next. */
export function usePlanning(): Planning {
  const { room, request } = useHost()
  const saved = computed(() => JSON.stringify(room.value.desk.preferences.plan))
  const plan = ref<Plan>(room.value.desk.preferences.plan)
  const sent = new Set<string>()

  function edit(fields: Partial<Plan>): void {
    plan.value = { ...plan.value, ...fields }
  }

  async function save(fields: Partial<Plan> = {}): Promise<void> {
    edit(fields)
    sent.add(JSON.stringify(plan.value))
    await request({ type: 'configure', plan: plan.value })
  }

  watch(saved, (text) => {
    if (!sent.delete(text)) plan.value = room.value.desk.preferences.plan
  })
  return { plan, edit, save }
}
