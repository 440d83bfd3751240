<script setup lang="ts">
import { computed } from 'vue'
import { I18nT, useI18n } from 'vue-i18n'
import type { Comment } from '#shared/commentary'
import Cup from '#ui/cast/Cup.vue'
import Speech from '#ui/props/Speech.vue'
import { BARKEEPER } from '../parts/barkeeper'
import { textWidth } from '../stage/text-size'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'

/** In small letters. A longer line is set smaller. */
const SHORT = 56

/** The barkeeper's line on the round before. */
const { comment } = defineProps<{ comment: Comment }>()

const { t } = useI18n()
const night = useNight()

const message = computed(() => `commentary.${comment.occasion}.${comment.line}`)
const names = computed(() => ({
  name: night.player(comment.player).name,
  rival: night.player(comment.rival).name,
}))
const line = computed(() => t(message.value, names.value))

useSpoken(() => line.value)
</script>

<template>
  <div class="commentary pop">
    <Cup class="barkeeper" :player="BARKEEPER" mood="smug" :gaze="[1, 0]" />
    <Speech class="bubble" :class="{ long: textWidth(line) > SHORT }" tail="left">
      <I18nT :keypath="message" tag="p" scope="global">
        <template v-for="(name, slot) in names" #[slot] :key="slot">
          <bdi>{{ name }}</bdi>
        </template>
      </I18nT>
    </Speech>
  </div>
</template>

<style scoped>
.commentary {
  display: flex;
  gap: var(--space-6);
  align-items: center;
  justify-content: center;
}

.barkeeper {
  flex: none;
  font-size: var(--tv-4);
}

.bubble {
  --stroke: 3px;
  padding: var(--space-2) var(--space-3);
  font-size: var(--tv-2);
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.long {
  font-size: var(--tv-1);
}
</style>
