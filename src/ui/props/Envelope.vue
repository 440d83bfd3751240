<script setup lang="ts">
/** A vote, one em wide. It is sealed until `right` says how it did. */
const { right = undefined } = defineProps<{ right?: boolean }>()
</script>

<template>
  <svg class="envelope" viewBox="-37 -25 74 52" aria-hidden="true">
    <path d="M-34-22H34V24H-34Z" fill="#fbe9c3" stroke-width="4" />
    <path d="M-32 22L-8 2M32 22L8 2" stroke="#c9a878" />
    <path d="M-34-22H34L0 7Z" fill="#fff8e7" />
    <circle v-if="right === undefined" cy="5" r="10" fill="#d5302a" />
    <template v-else>
      <circle cy="3" r="19" :fill="right ? '#86e3b0' : '#c9b8a8'" />
      <path
        :d="right ? 'M-10 4L-3 11 11-5' : 'M-8-5L8 11M8-5L-8 11'"
        fill="none"
        stroke-width="6"
      />
    </template>
  </svg>
</template>

<style>
.envelope {
  flex: none;
  width: 1em;
  height: 0.7em;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3;
}
</style>
