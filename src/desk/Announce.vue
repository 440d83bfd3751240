<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Prompt from '#ui/kit/Prompt.vue'
import TextField from '#ui/host/TextField.vue'
import { useHost } from '#ui/host/host'

const { t } = useI18n()
const { room, run } = useHost()

const text = ref('')

async function announce(): Promise<void> {
  if (await run({ type: 'announce', text: text.value })) text.value = ''
}
</script>

<template>
  <form class="stack" @submit.prevent="announce">
    <TextField
      v-model="text"
      :label="t('desk.announce.label')"
      :longest="LIMITS.announcementLength"
      :placeholder="t('desk.announce.example')"
    />
    <button class="button primary" :disabled="!text.trim()">{{ t('desk.announce.show') }}</button>
    <Prompt v-if="room.announcement" :text="room.announcement">
      <button class="button" type="button" @click="run({ type: 'announce', text: '' })">
        {{ t('desk.announce.clear') }}
      </button>
    </Prompt>
  </form>
</template>
