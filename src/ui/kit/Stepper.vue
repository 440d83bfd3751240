<script setup lang="ts">
import Button from './Button.vue'

const { least, most } = defineProps<{ name: string; least: number; most: number }>()
const count = defineModel<number>({ required: true })

function step(by: number): void {
  count.value = Math.min(most, Math.max(least, count.value + by))
}
</script>

<template>
  <div class="row" role="group" :aria-label="name">
    <strong>{{ name }}</strong>
    <Button
      icon="minus"
      :aria-label="$t('kit.fewer')"
      :aria-disabled="count <= least"
      @click="step(-1)"
    />
    <output class="display heading">{{ count }}</output>
    <Button
      icon="plus"
      :aria-label="$t('kit.more')"
      :aria-disabled="count >= most"
      @click="step(1)"
    />
  </div>
</template>

<style scoped>
strong {
  flex: 1;
}

output {
  width: 1.5em;
  text-align: center;
}
</style>
