<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import GameResult from '../parts/GameResult.vue'
import NextGame from '../parts/NextGame.vue'
import PocketLink from '../parts/PocketLink.vue'
import { useSheets } from '../stores/sheets'

const sheets = useSheets()
</script>

<template>
  <GameResult>
    <template #keepsake="{ player }">
      <Button icon="save" small @click="sheets.open({ name: 'record', player })">
        {{ $t('result.card') }}
      </Button>
    </template>
    <template #below><PocketLink /></template>
    <NextGame />
  </GameResult>
</template>
