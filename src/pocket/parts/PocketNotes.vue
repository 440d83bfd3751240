<script setup lang="ts">
import { ref, watch } from 'vue'
import Button from '#ui/kit/Button.vue'
import Prompt from '#ui/kit/Prompt.vue'
import Notices from '../../phone/parts/Notices.vue'
import { useNight } from '../stores/night'
import { useShark } from '../stores/shark'
import { useTable } from '../stores/table'

/** What has gone wrong, one thing at a time. Each is said once, and again if it comes back. */
const table = useTable()
const night = useNight()
const shark = useShark()

const unsaved = ref(false)
const sharkless = ref(false)
watch(
  () => night.saving,
  (saving) => (unsaved.value = !saving),
  { immediate: true },
)
watch(
  () => shark.state === 'failed' && table.hasShark,
  (failed) => (sharkless.value = Boolean(failed)),
)
</script>

<template>
  <Notices>
    <Prompt v-if="night.unread" :text="$t('pocket.unread')">
      <Button small @click="night.unread = false">{{ $t('ok') }}</Button>
    </Prompt>
    <Prompt v-else-if="unsaved" :text="$t('pocket.unsaved')">
      <Button small @click="unsaved = false">{{ $t('ok') }}</Button>
    </Prompt>
    <Prompt v-else-if="sharkless" :text="$t('pocket.sharkless')">
      <Button small @click="sharkless = false">{{ $t('ok') }}</Button>
    </Prompt>
  </Notices>
</template>
