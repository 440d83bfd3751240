<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Prompt from '../controls/Prompt.vue'
import { useStorageNotices } from './notices'

defineProps<{ dismissible?: boolean }>()

const { t } = useI18n()
const notices = useStorageNotices()
</script>

<template>
  <Prompt v-for="{ kind, text, dismiss } in notices" :key="text" :text>
    <button v-if="dismissible || kind === 'set-aside'" class="button" @click="dismiss">
      {{ t('host.notice.dismiss') }}
    </button>
  </Prompt>
</template>
