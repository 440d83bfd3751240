<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import { GAP_STEP, type Trouble } from './attention'

const { troubles } = defineProps<{ troubles: readonly Trouble[] }>()

const { run } = useHost()
const waitedFor = reactive(new Set<string>())
const shown = computed(() => troubles.filter(({ id }) => !waitedFor.has(id)))
</script>

<template>
  <Card class="stack" data-attention>
    <h2 class="display heading" aria-live="polite">{{ $t('night.attention', shown.length) }}</h2>
    <ul v-if="shown.length > 0" class="stack">
      <li v-for="{ id, kind, table, name, count, cure } in shown" :key="id" class="row">
        <p>
          <strong v-if="table" class="alert">{{ $t('play.table', table) }} · </strong>
          {{ $t(`night.trouble.${kind}.text`, { name, count }) }}
        </p>
        <Button kind="primary" @click="run(cure)">{{
          $t(`night.trouble.${kind}.cure`, { minutes: GAP_STEP })
        }}</Button>
        <Button v-if="kind !== 'paused' && kind !== 'held'" @click="waitedFor.add(id)">{{
          $t('night.ignore')
        }}</Button>
      </li>
    </ul>
  </Card>
</template>

<style scoped>
li {
  padding: var(--gap) var(--gap-large);
  border: var(--stroke) solid var(--ink);
  border-left: var(--gap) solid var(--red);
  border-radius: var(--radius);
  background: var(--control);
}

p {
  flex: 99 1 14em;
}
</style>
