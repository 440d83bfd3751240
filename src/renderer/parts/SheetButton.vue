<script setup lang="ts">
import type { IconName } from '#ui/icons'
import Button from '#ui/kit/Button.vue'
import { useSheets, type OpenSheet } from '../stores/sheets'

/** It is named for its sheet, unless the slot names it. */
defineProps<{ sheet: OpenSheet; icon?: IconName; small?: boolean }>()

const sheets = useSheets()
</script>

<template>
  <Button :icon :small @click="sheets.open(sheet)">
    <slot>{{ $t(`sheet.${sheet.name}`) }}</slot>
  </Button>
</template>
