<script setup lang="ts">
import Icon from '#ui/Icon.vue'

/** How often a player's bids or claims have proved true and false tonight. */
defineProps<{ record: { truths: number; bluffs: number } }>()
</script>

<template>
  <span class="record" role="img" :aria-label="$t('table.record', { ...record })">
    <Icon name="tick" class="true" />{{ record.truths }} <Icon name="cross" class="alert" />{{
      record.bluffs
    }}
  </span>
</template>

<style scoped>
.record {
  white-space: nowrap;
}

.true {
  color: var(--true);
}
</style>
