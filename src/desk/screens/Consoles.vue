<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import Prompt from '#ui/kit/Prompt.vue'
import { useHost } from '#ui/host/host'
import LinkCard from './LinkCard.vue'

const { t } = useI18n()
const { room, run, request } = useHost()

const url = ref<string>()
const confirmed = computed(() => room.value.desk.consoles.filter((each) => each.confirmed))

async function invite(): Promise<void> {
  url.value = (await request({ type: 'console-link' }))?.url
}

// The link works once, so it comes down as soon as a device has used it.
watch(
  () => room.value.desk.consoles.length,
  (now, before) => now > before && (url.value = undefined),
)
</script>

<template>
  <section class="stack">
    <h2 class="display heading">{{ t('desk.console.title') }}</h2>
    <p class="quiet">{{ t('desk.console.line') }}</p>
    <LinkCard v-if="url" :url :label="t('desk.console.qr')">
      <p>{{ t('desk.console.steps') }}</p>
    </LinkCard>
    <button class="button" :class="{ primary: !url }" @click="invite">
      {{ url ? t('desk.console.again') : t('desk.console.invite') }}
    </button>
    <Prompt
      v-for="{ id, pin, online } in confirmed"
      :key="id"
      :text="online ? t('desk.console.online', { pin }) : t('desk.console.offline', { pin })"
    >
      <button class="button danger" @click="run({ type: 'revoke-console', console: id })">
        {{ t('desk.console.revoke') }}
      </button>
    </Prompt>
  </section>
</template>
