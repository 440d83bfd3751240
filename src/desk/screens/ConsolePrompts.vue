<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import Prompt from '#ui/kit/Prompt.vue'
import { useHost } from '#ui/host/host'

const { t } = useI18n()
const { room, run } = useHost()

const waiting = computed(() => room.value.desk.consoles.filter((each) => !each.confirmed))
</script>

<template>
  <Prompt v-for="{ id, pin } in waiting" :key="id" :text="t('desk.console.ask', { pin })">
    <button class="button" @click="run({ type: 'revoke-console', console: id })">
      {{ t('host.reclaim.refuse') }}
    </button>
    <button class="button primary" @click="run({ type: 'confirm-console', console: id })">
      {{ t('desk.console.confirm') }}
    </button>
  </Prompt>
</template>
