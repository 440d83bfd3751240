<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import GameResult from '../../phone/parts/GameResult.vue'
import { usePhoneSender } from '../../phone/stores/sender'
import { useTable } from '../stores/table'

const table = useTable()
const { run } = usePhoneSender()
</script>

<template>
  <GameResult>
    <Button @click="run({ type: 'lobby' })">{{ $t('pocket.change') }}</Button>
    <Button kind="primary" class="main" @click="table.start">{{ $t('pocket.again') }}</Button>
  </GameResult>
</template>
