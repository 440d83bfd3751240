<script setup lang="ts">
import { reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Drilldown from '#ui/kit/Drilldown.vue'
import NameForm from '#ui/host/NameForm.vue'
import { useHost } from '#ui/host/host'
import type { Line } from '../NameList.vue'
import Pages from './Pages.vue'

/** Gives some of a person's results to someone new, who was taken for them. */
const { person } = defineProps<{ person: Line; history: readonly Line[] }>()
const emit = defineEmits<{ done: [] }>()

const { t } = useI18n()
const { run } = useHost()

const chosen = reactive(new Set<string>())
const naming = ref(false)

const line = (night: Line): Line => ({ ...night, chosen: chosen.has(night.id) })

function toggle({ id }: Line): void {
  if (!chosen.delete(id)) chosen.add(id)
}

async function split(name: string): Promise<void> {
  if (await run({ type: 'split-person', person: person.id, nights: [...chosen], name }))
    emit('done')
}
</script>

<template>
  <Drilldown :open="naming" :title="t('desk.split.move', chosen.size)" @back="naming = false">
    <p class="quiet">{{ t('desk.split.together') }}</p>
    <Pages :items="history" :line @pick="toggle" />
    <p v-if="chosen.size === history.length" role="alert">{{ t('refusal.split-all') }}</p>
    <button
      class="button primary"
      :disabled="chosen.size === 0 || chosen.size === history.length"
      @click="naming = true"
    >
      {{ t('desk.split.move', chosen.size) }}
    </button>
    <template #subpage>
      <NameForm :label="t('desk.split.label')" :initial="person.name" @named="split" />
    </template>
  </Drilldown>
</template>
