<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import PocketLink from '../../phone/parts/PocketLink.vue'
import { useOffline } from '../stores/offline'

/** Whether Pocket will open with no network, and how to put it on the Home Screen. */
const offline = useOffline()
const installed = useMediaQuery('(display-mode: standalone)')
</script>

<template>
  <div class="stack">
    <Card as="p" light role="status">{{ $t(`pocket.keep.${offline.keeping}`) }}</Card>
    <PocketLink v-if="offline.keeping === 'untrusted'" />
    <template v-else-if="offline.keeping === 'kept' && !installed">
      <Button v-if="offline.offer" kind="primary" class="main" @click="offline.install">
        {{ $t('pocket.keep.install') }}
      </Button>
      <p v-else>{{ $t('pocket.keep.how') }}</p>
      <p class="caption">{{ $t('pocket.keep.safari') }}</p>
    </template>
  </div>
</template>
