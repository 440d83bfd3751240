<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { least, most } = defineProps<{ name: string; least: number; most: number }>()
const count = defineModel<number>({ required: true })

const { t } = useI18n()

function step(by: number): void {
  count.value = Math.min(most, Math.max(least, count.value + by))
}
</script>

<template>
  <div class="stepper" role="group" :aria-label="name">
    <span class="name display brass">{{ name }}</span>
    <button
      class="button"
      :aria-label="t('desk.fewer')"
      :aria-disabled="count <= least"
      @click="step(-1)"
    >
      −
    </button>
    <output class="display">{{ count }}</output>
    <button
      class="button"
      :aria-label="t('desk.more')"
      :aria-disabled="count >= most"
      @click="step(1)"
    >
      +
    </button>
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  gap: 0.4em;
  align-items: center;
}

.name {
  flex: 1;
  font-size: 1.15em;
}

output {
  min-width: 1.6em;
  font-size: 1.5em;
  text-align: center;
}
</style>
