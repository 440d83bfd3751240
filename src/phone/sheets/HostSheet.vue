<script setup lang="ts">
import { watchEffect } from 'vue'
import { useHub } from '#ui/connection/hub'
import { lateComponent } from '#ui/download'
import { useSheets } from '../stores/sheets'

// Few phones ever host, so the rest never download this.
const HostMenu = lateComponent(() => import('#ui/host/HostMenu.vue'))

const { room } = useHub()
const sheets = useSheets()
watchEffect(() => room.value?.desk || sheets.close())
</script>

<template>
  <HostMenu picker @done="sheets.close" />
</template>
