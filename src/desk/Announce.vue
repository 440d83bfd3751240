<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHost } from '#ui/host/host'
import TextField from '#ui/host/TextField.vue'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Prompt from '#ui/kit/Prompt.vue'

const { room, run } = useHost()

const text = ref('')

async function announce(): Promise<void> {
  if (await run({ type: 'announce', text: text.value })) text.value = ''
}
</script>

<template>
  <Card class="stack">
    <h2 class="display heading">{{ $t('desk.tab.announce') }}</h2>
    <form class="field-row" @submit.prevent="announce">
      <TextField
        v-model="text"
        :label="$t('desk.announce.label')"
        :longest="LIMITS.announcementLength"
        :placeholder="$t('desk.announce.example')"
      />
      <Button kind="primary" :disabled="!text.trim()">{{ $t('desk.announce.show') }}</Button>
    </form>
    <Prompt v-if="room.announcement" :text="room.announcement">
      <Button @click="run({ type: 'announce', text: '' })">{{ $t('desk.announce.clear') }}</Button>
    </Prompt>
  </Card>
</template>
