<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHost } from '#ui/host/host'
import TextField from '#ui/host/TextField.vue'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import { addPictureSlide, LARGEST_SIDE, PICTURE_DIALOG, type PictureFault } from './picture-upload'

/** What the public screen shows of the venue's own between rounds. */
const { secret } = defineProps<{ secret: string }>()

const { room, run } = useHost()
const dialog = useFileDialog(PICTURE_DIALOG)

const text = ref('')
const fault = ref<PictureFault | null>(null)

async function addMessage(): Promise<void> {
  fault.value = null
  if (await run({ type: 'add-slide', text: text.value })) text.value = ''
}

dialog.onChange(async (files) => {
  if (!files?.[0]) return
  fault.value = null
  fault.value = await addPictureSlide(files[0], secret)
})
</script>

<template>
  <section class="stack" data-slides>
    <h2 class="display heading">
      {{ $t('desk.slides.title', { count: room.slides.length, most: LIMITS.slides }) }}
    </h2>
    <form class="field-row" @submit.prevent="addMessage">
      <TextField v-model="text" :label="$t('desk.slides.message')" :longest="LIMITS.slideLength" />
      <Button kind="primary" :disabled="!text.trim()">{{ $t('desk.slides.addMessage') }}</Button>
      <Button type="button" @click="dialog.open()">{{ $t('desk.slides.addPicture') }}</Button>
    </form>
    <p v-if="fault" class="alert" role="alert">
      {{ $t(`desk.brand.fault.${fault}`, { side: LARGEST_SIDE, most: LIMITS.slides }) }}
    </p>
    <ol v-if="room.slides.length > 0">
      <Card v-for="(slide, nth) in room.slides" :key="slide.id" as="li" class="stack" inset>
        <p v-if="'text' in slide" dir="auto">{{ slide.text }}</p>
        <img v-else :src="slide.picture" :alt="$t('desk.slides.slide', nth + 1)" />
        <Button small @click="run({ type: 'remove-slide', slide: slide.id })">{{
          $t('desk.slides.remove', nth + 1)
        }}</Button>
      </Card>
    </ol>
  </section>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 13em), 1fr));
  gap: var(--gap);
}

li {
  justify-content: space-between;
}

img {
  width: 100%;
  height: 7em;
  object-fit: contain;
}
</style>
