<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import { useSheets } from '../stores/sheets'
import { useOwnMoves } from './own-moves'

const sheets = useSheets()
const own = useOwnMoves()
</script>

<template>
  <Button v-if="own.moves.length > 0" @click="sheets.open({ name: 'review' })">
    {{ $t('result.review') }}
  </Button>
</template>
