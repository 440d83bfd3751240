<script setup lang="ts">
const on = defineModel<boolean>({ required: true })
</script>

<template>
  <button role="switch" :aria-checked="on" @click="on = !on">
    <slot />
    <span class="track" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  gap: 0.8em;
  align-items: center;
  justify-content: space-between;
  min-height: max(44px, 2.8em);
  text-align: left;
}

.track {
  flex: none;
  width: 3em;
  padding: 0.15em;
  border: 2px solid var(--line);
  border-radius: 1em;
}

.track::before {
  content: '';
  display: block;
  width: 1.2em;
  height: 1.2em;
  border-radius: 50%;
  background: var(--quiet);
  transition: transform 0.15s;
}

[aria-checked='true'] .track {
  border-color: var(--brass);
  background: var(--brass);
}

[aria-checked='true'] .track::before {
  background: var(--ink);
  transform: translateX(1.25em);
}
</style>
