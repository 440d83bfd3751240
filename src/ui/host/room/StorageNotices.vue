<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Prompt from '../controls/Prompt.vue'
import { useHost } from '../host'

defineProps<{ dismissible?: boolean }>()

const { t } = useI18n()
const { room } = useHost()

const dismissed = ref<string[]>([])
const notices = computed(() => {
  const all = room.value.desk.notices
  const files = all.flatMap((notice) => (notice.kind === 'set-aside' ? [notice.file] : []))
  return [
    { kind: 'not-saving', text: t('host.notice.not-saving') },
    { kind: 'set-aside', text: t('host.notice.set-aside', { file: files[0] }, files.length) },
  ].filter(({ kind }) => all.some((it) => it.kind === kind) && !dismissed.value.includes(kind))
})
</script>

<template>
  <Prompt v-for="{ kind, text } in notices" :key="kind" :text>
    <button v-if="dismissible" class="button" @click="dismissed.push(kind)">
      {{ t('host.notice.dismiss') }}
    </button>
  </Prompt>
</template>
