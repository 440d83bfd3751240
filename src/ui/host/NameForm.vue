<script setup lang="ts">
import { ref } from 'vue'
import Button from '../kit/Button.vue'
import TextField from './TextField.vue'

const { initial = '' } = defineProps<{ label: string; initial?: string; longest?: number }>()
defineEmits<{ named: [name: string] }>()

const name = ref(initial)
</script>

<template>
  <form class="stack" @submit.prevent="$emit('named', name)">
    <TextField v-model="name" :label :longest :saved="initial" />
    <div class="row">
      <Button kind="primary" :disabled="!name.trim()">{{ $t('save') }}</Button>
    </div>
  </form>
</template>
