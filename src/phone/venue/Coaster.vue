<script setup lang="ts">
import { I18nT } from 'vue-i18n'

/** A beer mat with a table's number, under a `line` that leads up to it. */
defineProps<{ line: string; table: number }>()
</script>

<template>
  <div class="coaster cutout on-light display pop">
    <p class="line">{{ line }}</p>
    <I18nT keypath="play.table" tag="p" scope="global" class="table">
      <template #n>
        <span class="number">{{ table }}</span>
      </template>
    </I18nT>
  </div>
</template>

<style scoped>
.coaster {
  --side: var(--coaster, clamp(9em, 100vh - 400px, min(17em, 76vw)));
  --round: 50%;
  display: flex;
  flex-direction: column;
  justify-content: center;
  width: var(--side);
  min-height: var(--side);
  margin: 0 auto var(--gap-small);
  padding: var(--gap-large);
  border-radius: var(--round);
  background: var(--paper);
  box-shadow:
    inset 0 0 0 5px var(--paper),
    inset 0 0 0 7px var(--plank),
    var(--drop);
}

.line {
  padding: 0 var(--gap);
  font-size: max(var(--text-small), var(--side) * 0.08);
}

.table {
  font-size: max(var(--text-body), var(--side) * 0.11);
}

.number {
  display: block;
  font-size: calc(var(--side) * 0.4);
  line-height: 1;
}

/* Where height is short it is a strip. */
@media (max-height: 540px) {
  .coaster {
    --round: var(--radius-card);
    width: 100%;
    min-height: 0;
  }

  .number {
    display: inline;
  }
}
</style>
