<script setup lang="ts">
import { computed } from 'vue'
import Die from '#ui/Die.vue'
import { fairness } from './fairness'

const TALLEST = 130

const { faces } = defineProps<{ faces: readonly number[] }>()

const expected = computed(() => faces.reduce((sum, count) => sum + count, 0) / faces.length)
const height = (count: number): string => `${(TALLEST * count) / Math.max(1, ...faces)}px`
</script>

<template>
  <section class="tally cutout on-light">
    <h2 class="display">{{ $t('summary.faces') }}</h2>
    <div class="plot">
      <ol>
        <li v-for="(count, nth) in faces" :key="nth">
          <Die class="face" :face="nth + 1" />
          <span class="bar" :style="{ height: height(count) }" />
          <span class="count" :style="{ bottom: `${TALLEST + 58}px` }">{{ count }}</span>
        </li>
      </ol>
      <span class="chance" :style="{ marginBottom: height(expected) }" />
    </div>
    <p class="expected">
      {{ $t('summary.expected', { count: $n(expected, { maximumFractionDigits: 1 }) }) }}
    </p>
    <p>{{ $t(`summary.fairness.${fairness(faces)}`) }}</p>
  </section>
</template>

<style scoped>
.tally {
  display: grid;
  gap: var(--space-2);
  align-content: space-between;
  padding: var(--space-4) var(--space-5);
}

h2 {
  font-size: var(--tv-2);
}

.expected {
  color: var(--red-ink);
}

.plot,
li {
  position: relative;
}

ol {
  display: flex;
  justify-content: space-around;
  height: 226px;
}

li {
  display: flex;
  flex-direction: column-reverse;
  gap: var(--space-2);
  align-items: center;
}

.face {
  font-size: var(--tv-3);
}

.bar {
  width: 56px;
  border: 3px solid var(--ink);
  border-radius: var(--radius-tag) var(--radius-tag) 0 0;
  background: var(--sky);
}

.count {
  position: absolute;
}

.chance {
  position: absolute;
  right: 0;
  bottom: 50px;
  left: 0;
  border-top: 4px dashed var(--red-ink);
}
</style>
