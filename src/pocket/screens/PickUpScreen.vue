<script setup lang="ts">
import HandOver from '../../phone/table/HandOver.vue'
import { useTable } from '../stores/table'

/** A game that has been out of sight comes back as a hand-over, even to one who plays alone. */
const table = useTable()
</script>

<template>
  <HandOver v-if="table.live" :game="table.live" @take="table.pickUp" />
</template>
