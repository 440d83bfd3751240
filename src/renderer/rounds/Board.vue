<script setup lang="ts">
interface Row {
  readonly place?: number
  readonly name: string
  readonly note?: string
  readonly score: number | string
}

/** Up to ten names in order, where there are no cups to go with them. */
defineProps<{ title: string; measure?: string; rows: readonly Row[] }>()
</script>

<template>
  <section class="board chalkboard">
    <div class="heading">
      <h2 class="display one-line">
        <bdi>{{ title }}</bdi>
      </h2>
      <p class="quiet">{{ measure }}</p>
    </div>
    <ol :class="{ roomy: rows.length <= 8 }">
      <li
        v-for="({ place, name, note, score }, nth) in rows"
        :key="nth"
        :class="{ brass: place === 1 }"
      >
        <span v-if="place" class="place display">{{ place }}</span>
        <span class="name">
          <bdi class="one-line">{{ name }}</bdi>
          <bdi v-if="note" class="note quiet">{{ note }}</bdi>
        </span>
        <span>{{ score }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  gap: var(--space-2);
  padding: var(--space-4) var(--space-6);
}

.heading,
li {
  display: flex;
  gap: var(--gap);
  align-items: center;
  justify-content: space-between;
  white-space: nowrap;
}

h2,
ol {
  font-size: var(--tv-2);
}

ol {
  display: flex;
  flex-direction: column;
}

.roomy {
  font-size: var(--tv-3);
}

li {
  flex: 1;
  max-height: 140px;
  border-top: 2px dashed var(--dim-shade);
}

.place {
  width: 1.3em;
  text-align: center;
}

.name {
  display: grid;
  flex: 1;
  grid-template-columns: 100%;
  min-width: 0;
  text-align: left;
}

.note {
  font-size: var(--tv-1);
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
