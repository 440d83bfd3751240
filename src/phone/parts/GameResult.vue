<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { placings } from '#ui/placings'
import ReviewButton from '../coach/ReviewButton.vue'
import Celebration from './Celebration.vue'
import { moodAt } from './mood-at'
import OwnScores from './OwnScores.vue'
import PhotoCard from './PhotoCard.vue'
import Placings from './Placings.vue'
import ShakeButton from './ShakeButton.vue'
import { useShortDate } from './short-date'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSentences } from '../table/sentences'

/** How a game ended, with what comes next in the slot. `keepsake` is for a player on this phone. */
defineSlots<{
  default(): unknown
  keepsake?(props: { player: string }): unknown
  below?(): unknown
}>()

const { t } = useI18n()
const hub = useHub()
const holder = usePhoneHolder()
const sentences = useSentences()
const day = useShortDate()

/** The best placed of this phone's players or, if none of them played, the winner. */
const photo = computed(() => {
  if (!holder.game) return null
  const placed = placings(holder.game).filter(({ place }) => place !== null)
  const own = placed.find(({ player }) => hub.room.value?.yours.includes(player))
  const { player: id, place } = own ?? placed[0] ?? {}
  const player = hub.player(id)
  if (!player || !place) return null
  const awards = holder.game.story?.awards.filter((award) => award.player === id) ?? []
  const line = [
    t('result.place', { place, of: placed.length }),
    ...awards.map(({ kind }) => t(`play.award.${kind}`)),
  ].join(' · ')
  const card = { player, mood: moodAt(place, placed.length), line, date: day(hub.now()) }
  return { card, own: own !== undefined }
})
</script>

<template>
  <div v-if="holder.game" class="screen spread">
    <Celebration v-if="photo?.card.mood === 'champion'" />
    <h1 class="top display title cut pop">{{ sentences.result(holder.game) }}</h1>
    <div class="middle" tabindex="0" role="group" :aria-label="t('result.places')">
      <PhotoCard v-if="photo" v-bind="photo.card" />
      <OwnScores />
      <slot v-if="photo?.own" name="keepsake" :player="photo.card.player.id" />
      <Placings :game="holder.game" />
      <ShakeButton quiet />
      <slot name="below" />
    </div>
    <div class="controls">
      <ReviewButton />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.middle > :deep(*) {
  flex: none;
}

@media (max-height: 640px) {
  .screen .title {
    font-size: var(--text-heading);
  }
}
</style>
