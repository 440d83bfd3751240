<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import LogoLayout from '../parts/LogoLayout.vue'

const slow = useTimeout(5000)
</script>

<template>
  <LogoLayout :mood="slow ? 'sweat' : 'turn'">
    <div class="stack" role="status">
      <p class="display heading">{{ $t('link.connecting') }}</p>
      <p v-if="slow" class="quiet">{{ $t('link.check-wifi') }}</p>
    </div>
  </LogoLayout>
</template>
