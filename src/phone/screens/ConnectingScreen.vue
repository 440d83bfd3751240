<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import LogoLayout from '../parts/LogoLayout.vue'

const slow = useTimeout(5000)
</script>

<template>
  <LogoLayout>
    <div class="stack" role="status">
      <p>{{ $t('link.connecting') }}</p>
      <p v-if="slow" class="quiet">{{ $t('link.check-wifi') }}</p>
    </div>
  </LogoLayout>
</template>
