<script setup lang="ts">
import Button from '../../kit/Button.vue'
import Prompt from '../../kit/Prompt.vue'
import { useStorageNotices } from './storage-notices'

defineProps<{ dismissible?: boolean }>()

const notices = useStorageNotices()
</script>

<template>
  <Prompt v-for="{ kind, text, dismiss } in notices" :key="text" :text>
    <Button v-if="dismissible || kind === 'set-aside'" small @click="dismiss">
      {{ $t('host.notice.dismiss') }}
    </Button>
  </Prompt>
</template>
