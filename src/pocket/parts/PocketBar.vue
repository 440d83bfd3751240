<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import MenuButton from '../../phone/parts/MenuButton.vue'
import { usePlace } from '../stores/place'

const place = usePlace()
</script>

<template>
  <header>
    <Button
      v-if="place.current !== 'home'"
      kind="plain"
      icon="left"
      small
      @click="place.go('home')"
    >
      {{ $t('pocket.home') }}
    </Button>
    <MenuButton />
  </header>
</template>

<style scoped>
header {
  --text-quiet: var(--ivory);
  display: flex;
  align-items: center;
}

.menu {
  margin-left: auto;
}
</style>
