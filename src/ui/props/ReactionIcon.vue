<script setup lang="ts">
import type { Reaction } from '#shared/reactions'
import { Drawing } from '../cast/pen'
import { REACTION_DRAWINGS } from './reactions'

/** One em square, on an ivory disc. It is decorative, so put its name beside it. */
defineProps<{ reaction: Reaction }>()
</script>

<template>
  <svg class="reaction-icon" viewBox="-54 -54 108 112" aria-hidden="true">
    <Drawing :of="REACTION_DRAWINGS[reaction]" />
  </svg>
</template>

<style>
.reaction-icon {
  flex: none;
  width: 1em;
  height: 1em;
}
</style>
