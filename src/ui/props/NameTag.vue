<script setup lang="ts">
/** A name on one line, cut short if it must be, with the player's stakes `below`. */
const { tone = 'ink' } = defineProps<{ tone?: 'ink' | 'quiet' | 'ivory' | 'brass' | 'true' }>()
</script>

<template>
  <span class="name-tag" :class="`tag-${tone}`">
    <span class="name-tag-name one-line"><slot /></span>
    <span v-if="$slots.below" class="name-tag-below"><slot name="below" /></span>
  </span>
</template>

<style>
.name-tag {
  display: inline-flex;
  flex-direction: column;
  max-width: 100%;
  padding: var(--gap-hair);
  border-radius: var(--radius-tag);
  background: var(--ink);
  color: var(--ink);
  text-align: center;
}

.name-tag-name {
  padding: 0 var(--gap-small);
  border-radius: var(--space-1);
  background: var(--tag);
}

.tag-ink {
  --tag: none;
  color: var(--ivory);
}

.tag-quiet {
  --tag: none;
  color: var(--quiet);
}

.tag-ivory {
  --tag: var(--ivory);
}

.tag-brass {
  --tag: var(--brass);
}

.tag-true {
  --tag: var(--true);
}

.name-tag-below {
  display: flex;
  justify-content: center;
  padding: var(--gap-hair);
  color: var(--ivory);
}
</style>
