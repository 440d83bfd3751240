<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { placings } from '#ui/placings'
import ReviewButton from '../coach/ReviewButton.vue'
import Celebration from '../parts/Celebration.vue'
import { moodAt } from '../parts/mood-at'
import NextGame from '../parts/NextGame.vue'
import OwnScores from '../parts/OwnScores.vue'
import PhotoCard from '../parts/PhotoCard.vue'
import Placings from '../parts/Placings.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useShortDate } from '../parts/short-date'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets } from '../stores/sheets'
import { useSentences } from '../table/sentences'

const { t } = useI18n()
const hub = useHub()
const holder = usePhoneHolder()
const sentences = useSentences()
const sheets = useSheets()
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
      <Button
        v-if="photo?.own"
        icon="save"
        small
        @click="sheets.open({ name: 'record', player: photo.card.player.id })"
        >{{ t('result.card') }}</Button
      >
      <Placings :game="holder.game" />
      <ShakeButton quiet />
    </div>
    <div class="controls">
      <ReviewButton />
      <NextGame />
    </div>
  </div>
</template>

<style scoped>
.middle > * {
  flex: none;
}

@media (max-height: 640px) {
  .screen .title {
    font-size: var(--text-heading);
  }
}
</style>
