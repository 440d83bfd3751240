<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import { usePreferences } from '../stores/preferences'
import { useSheets } from '../stores/sheets'

const sheets = useSheets()
const preferences = usePreferences()
</script>

<template>
  <Button
    data-practise
    :small="preferences.played.length > 0"
    @click="sheets.open({ name: 'practice' })"
  >
    {{ $t('lobby.practise') }}
  </Button>
</template>
