<script setup lang="ts">
import { reactive, ref } from 'vue'
import { useHost } from '#ui/host/host'
import NameForm from '#ui/host/NameForm.vue'
import Button from '#ui/kit/Button.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import NameList, { type Row } from '../NameList.vue'

/** Gives some of a person's results to someone new, who was taken for them. */
const { person } = defineProps<{ person: Row; history: readonly Row[] }>()
const emit = defineEmits<{ done: [] }>()

const { run } = useHost()

const chosen = reactive(new Set<string>())
const naming = ref(false)

const toRow = (night: Row): Row => ({ ...night, chosen: chosen.has(night.id) })

function toggle({ id }: Row): void {
  if (!chosen.delete(id)) chosen.add(id)
}

async function split(name: string): Promise<void> {
  if (await run({ type: 'split-person', person: person.id, nights: [...chosen], name }))
    emit('done')
}
</script>

<template>
  <Drilldown :open="naming" :title="$t('desk.split.move', chosen.size)" @back="naming = false">
    <p class="quiet">{{ $t('desk.split.together') }}</p>
    <NameList :items="history" :to-row @pick="toggle" />
    <p v-if="chosen.size === history.length" role="alert">{{ $t('host.refusal.split-all') }}</p>
    <Button
      kind="primary"
      :disabled="chosen.size === 0 || chosen.size === history.length"
      @click="naming = true"
    >
      {{ $t('desk.split.move', chosen.size) }}
    </Button>
    <template #subpage>
      <NameForm :label="$t('desk.split.label')" :initial="person.name" @named="split" />
    </template>
  </Drilldown>
</template>
