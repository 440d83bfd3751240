<script setup lang="ts">
import Icon from '#ui/Icon.vue'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'

const night = useNight()
const sheets = useSheets()
</script>

<template>
  <button v-if="night.hosting" class="button" @click="sheets.open({ name: 'menu' })">
    <Icon name="menu" />{{ $t('sheet.title.menu') }}
  </button>
  <button v-else class="button" @click="sheets.open({ name: 'sound' })">
    {{ $t('sheet.title.sound') }}
  </button>
</template>
