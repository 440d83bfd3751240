<script setup lang="ts">
import type { CorrectionView } from '#shared/protocol/rounds'
import Card from '#ui/kit/Card.vue'
import { signed } from '#ui/rounds/words'

defineProps<{ corrections: readonly CorrectionView[] }>()
</script>

<template>
  <Card v-if="corrections.length > 0" class="stack">
    <h2 class="display heading">{{ $t('pub.corrections') }}</h2>
    <ol>
      <li v-for="(each, nth) in corrections" :key="nth">
        {{ $t('pub.correction', { ...each, points: signed(each.points) }) }}
      </li>
    </ol>
  </Card>
</template>
