<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Button from '../../kit/Button.vue'
import Prompt from '../../kit/Prompt.vue'
import { useHost } from '../host'

/** One request at a time. It is held by its number, so another's coming or going cannot swap it. */
const { t } = useI18n()
const { hub, room, run } = useHost()

const wanted = ref<number>()
const requests = computed(() => room.value.requests)
const shown = computed(
  () => requests.value.find(({ request }) => request === wanted.value) ?? requests.value[0],
)
const index = computed(() => requests.value.findIndex((each) => each === shown.value))
const text = computed(() => {
  const named = { name: hub.player(shown.value?.player)?.name, number: shown.value?.request }
  return shown.value?.own ? t('host.reclaim.own', named) : t('host.reclaim.ask', named)
})

function answer(allow: boolean): void {
  if (!shown.value) return
  const { player, request } = shown.value
  void run({ type: 'approve', player, request, allow })
}

function showNext(): void {
  wanted.value = requests.value[(index.value + 1) % requests.value.length]?.request
}
</script>

<template>
  <Prompt v-if="shown" :text>
    <Button v-if="requests.length > 1" small @click="showNext">
      {{ t('host.reclaim.next', { nth: index + 1, of: requests.length }) }}
    </Button>
    <Button :key="`refuse ${shown.request}`" small @click="answer(false)">
      {{ t('host.reclaim.refuse') }}
    </Button>
    <Button v-if="!shown.own" :key="shown.request" small kind="primary" @click="answer(true)">
      {{ t('host.reclaim.allow') }}
    </Button>
  </Prompt>
</template>
