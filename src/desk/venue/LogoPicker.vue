<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { ref } from 'vue'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Logo from '#ui/venue/Logo.vue'
import { changeLogo, LARGEST_SIDE, type LogoFault } from './logo-upload'

const { secret } = defineProps<{ secret: string }>()

const { room } = useHost()
const dialog = useFileDialog({
  accept: 'image/png,image/jpeg,image/webp',
  multiple: false,
  reset: true,
})

const fault = ref<LogoFault | null>(null)

async function change(file: File | null): Promise<void> {
  fault.value = null
  fault.value = await changeLogo(file, secret)
}

dialog.onChange((files) => files?.[0] && change(files[0]))
</script>

<template>
  <p class="quiet">{{ $t('desk.brand.formats', { side: LARGEST_SIDE }) }}</p>
  <Logo v-if="room.logo" class="preview" :path="room.logo" />
  <div class="row">
    <Button @click="dialog.open()">{{ $t('desk.brand.choose') }}</Button>
    <Button v-if="room.logo" @click="change(null)">
      {{ $t('desk.brand.remove') }}
    </Button>
  </div>
  <p v-if="fault" class="alert" role="alert">
    {{ $t(`desk.brand.fault.${fault}`, { side: LARGEST_SIDE }) }}
  </p>
</template>

<style scoped>
.preview {
  align-self: start;
  font-size: calc(2 * var(--text-huge));
}
</style>
