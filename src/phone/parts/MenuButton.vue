<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import { useSheets } from '../stores/sheets'

const sheets = useSheets()
</script>

<template>
  <Button
    kind="plain"
    icon="menu"
    class="menu"
    :aria-label="$t('sheet.menu')"
    @click="sheets.open({ name: 'menu' })"
  />
</template>

<style scoped>
.kit-button.menu {
  --icon-size: 28px;
  flex: none;
  color: inherit;
}
</style>
