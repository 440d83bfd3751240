<script setup lang="ts">
import Icon from '#ui/Icon.vue'

/** Something said this round, with a tick or a cross once a reveal has judged it. */
defineProps<{ held: boolean | null }>()
</script>

<template>
  <span class="bubble flex-row" :class="{ held: held === true, failed: held === false }">
    <slot />
    <span v-if="held !== null" class="mark pop">
      <Icon :name="held ? 'tick' : 'cross'" :label="held ? $t('table.true') : $t('table.false')" />
    </span>
  </span>
</template>

<style scoped>
.bubble {
  position: relative;
  gap: 6px;
  padding: 4px 7px;
  border: 2px solid #55705f;
  border-radius: 12px;
  background: #07211a;
  line-height: 1.1;
}

.held {
  --mark: var(--green-text);
  border-color: var(--mark);
}

.failed {
  --mark: var(--red-text);
  border-color: var(--mark);
  background: var(--red-dark);
}

.mark {
  --weight: 4.5;
  position: absolute;
  top: -19px;
  right: -6px;
  display: flex;
  padding: 4px;
  border-radius: 50%;
  background: var(--mark);
  color: var(--ink);
  font-size: 20px;
}
</style>
