<script setup lang="ts">
import Troubleshooting from '#ui/host/join/Troubleshooting.vue'
import Button from '#ui/kit/Button.vue'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

defineEmits<{ dismiss: [] }>()

const night = useNight()
</script>

<template>
  <section class="help chalkboard kit rise">
    <h2 class="display heading">{{ $t('lobby.nobodyYet') }}</h2>
    <Troubleshooting />
    <div class="actions row">
      <SheetButton v-if="night.hosting" :sheet="{ name: 'join-help' }" icon="wifi">
        {{ $t('lobby.otherAddress') }}
      </SheetButton>
      <Button v-first-focus kind="primary" @click="$emit('dismiss')">
        {{ $t('lobby.back') }}
      </Button>
    </div>
  </section>
</template>

<style scoped>
/* Level with the join card, so that a banner fits above both. */
.help {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  align-self: end;
  height: 844px;
  padding: var(--space-5) var(--space-6);
}

.actions {
  justify-content: flex-end;
}
</style>
