<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { useSheets } from '../stores/sheets'
import { openCircles } from './circles'

const { room } = useHub()
const sheets = useSheets()
const first = computed(() => openCircles(room.value)[0])
</script>

<template>
  <Button v-if="first" small @click="sheets.open({ name: 'circles' })">{{
    $t(`guest.circle.${first}.open`)
  }}</Button>
</template>
