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
  <section class="tally felt">
    <h2 class="display lead-in">{{ $t('summary.faces') }}</h2>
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
    <p class="brass">
      {{ $t('summary.expected', { count: $n(expected, { maximumFractionDigits: 1 }) }) }}
    </p>
    <p>{{ $t(`summary.fairness.${fairness(faces)}`) }}</p>
  </section>
</template>

<style scoped>
.tally {
  display: grid;
  gap: 8px;
  align-content: space-between;
  padding: 22px 26px;
  border-radius: 28px;
  background: var(--felt-dark);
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
  gap: 8px;
  align-items: center;
}

.face {
  font-size: 46px;
}

.bar {
  width: 56px;
  border-radius: 10px 10px 0 0;
  background: #4fae8b;
}

.count {
  position: absolute;
}

.chance {
  position: absolute;
  right: 0;
  bottom: 52px;
  left: 0;
  border-top: 4px dashed var(--brass);
}
</style>
