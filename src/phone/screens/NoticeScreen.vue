<script setup lang="ts">
import type { Mood } from '#ui/cast/moods'
import { vFocus } from '#ui/input/focus'
import Button from '#ui/kit/Button.vue'
import LogoLayout from '../parts/LogoLayout.vue'

/** Why there is no game here, and the one `way` on. */
const { mood = 'asleep' } = defineProps<{ text: string; way: string; mood?: Mood }>()
defineEmits<{ go: [] }>()
</script>

<template>
  <LogoLayout :mood>
    <div class="stack">
      <p v-focus class="notice cutout heading" role="alert" tabindex="-1">{{ text }}</p>
      <Button class="main" kind="primary" @click="$emit('go')">{{ way }}</Button>
    </div>
  </LogoLayout>
</template>

<style scoped>
.notice {
  padding: var(--space-4);
}
</style>
