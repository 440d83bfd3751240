<script setup lang="ts">
import { useSheets, type OpenSheet } from '../stores/sheets'

/** It is named for its sheet, unless the slot names it. */
defineProps<{ sheet: OpenSheet }>()

const sheets = useSheets()
</script>

<template>
  <button class="button" @click="sheets.open(sheet)">
    <slot>{{ $t(`sheet.${sheet.name}`) }}</slot>
  </button>
</template>
