<script setup lang="ts">
import { lateComponent } from '#ui/download'
import { useSheets } from '../stores/sheets'

// Few phones ever host, so the rest never download this.
const HostMenu = lateComponent(() => import('#ui/host/HostMenu.vue'))

const sheets = useSheets()
</script>

<template>
  <HostMenu picker @done="sheets.close" />
</template>
