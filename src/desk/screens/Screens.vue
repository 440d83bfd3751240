<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHost } from '#ui/host/host'
import Consoles from './Consoles.vue'
import LinkCard from './LinkCard.vue'

defineProps<{ laptop?: boolean }>()

const { t } = useI18n()
const { room } = useHost()

const table = ref<number | ''>('')

const url = computed(() => {
  const link = new URL(room.value.join?.url ?? location.href)
  link.pathname = '/tv'
  if (Number.isInteger(table.value) && Number(table.value) > 0)
    link.searchParams.set('table', String(table.value))
  return link.href
})
</script>

<template>
  <div class="columns">
    <Consoles v-if="laptop" />
    <section class="stack">
      <h2 class="display heading">{{ t('desk.watch.title') }}</h2>
      <p class="quiet">{{ t('desk.watch.line') }}</p>
      <LinkCard :url :label="t('desk.watch.title')">
        <label for="watched">{{ t('desk.watch.table') }}</label>
        <input id="watched" v-model="table" class="field" type="number" min="1" />
      </LinkCard>
      <p class="url brass">{{ url }}</p>
    </section>
  </div>
</template>

<style scoped>
.url {
  overflow-wrap: anywhere;
}
</style>
