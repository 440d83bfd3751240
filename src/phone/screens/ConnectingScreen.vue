<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import Welcome from '../parts/Welcome.vue'

const slow = useTimeout(5000)
</script>

<template>
  <Welcome>
    <div class="stack" role="status">
      <p>{{ $t('link.connecting') }}</p>
      <p v-if="slow" class="quiet">{{ $t('link.check-wifi') }}</p>
    </div>
  </Welcome>
</template>
