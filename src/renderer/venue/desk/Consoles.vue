<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import Prompt from '#ui/host/controls/Prompt.vue'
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
    <h2 class="display heading">{{ t('venue.console.title') }}</h2>
    <p class="quiet">{{ t('venue.console.line') }}</p>
    <LinkCard v-if="url" :url :label="t('venue.console.qr')">
      <p>{{ t('venue.console.steps') }}</p>
    </LinkCard>
    <button class="button" :class="{ primary: !url }" @click="invite">
      {{ url ? t('venue.console.again') : t('venue.console.invite') }}
    </button>
    <Prompt
      v-for="{ id, pin, online } in confirmed"
      :key="id"
      :text="online ? t('venue.console.online', { pin }) : t('venue.console.offline', { pin })"
    >
      <button class="button danger" @click="run({ type: 'revoke-console', console: id })">
        {{ t('venue.console.revoke') }}
      </button>
    </Prompt>
  </section>
</template>
