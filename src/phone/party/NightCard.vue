<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { pictureName } from '#ui/party/picture'
import { usePartyWords } from '#ui/party/words'
import { saveFile } from '#ui/save-file'
import { moodAt } from '../parts/mood-at'
import { CARD, drawCard, type Card } from './card-picture'

/** A picture of this player's night so far, drawn on this phone. It is nothing until they have a place. */
const { player } = defineProps<{ player: string }>()

const { t } = useI18n()
const hub = useHub()
const partyWords = usePartyWords()

const day = hub.room.value?.event?.startedAt ?? hub.now()

const card = computed((): Card | null => {
  const { summary, event } = hub.room.value ?? {}
  const who = hub.player(player)
  const placed = (event ?? summary)?.standings.filter(({ place }) => place !== null) ?? []
  const line = placed.find((each) => each.player === player)
  if (!who || !line?.place || !summary?.games) return null

  const { place, points } = line
  // In a crowd a phone is told only its own line.
  const of = event || !hub.room.value?.venue ? placed.length : 0
  const caught = 'caught' in line ? line.caught : 0
  const awards = event?.finale?.awards.filter((award) => award.player === player) ?? []
  return {
    who: { look: who.look },
    mood: moodAt(place, of),
    title: event?.champions.includes(player) ? t('party.takes', { name: who.name }) : who.name,
    line: [
      of ? t('result.place', { place, of }) : t('keepsake.place', { place }),
      ...(hub.room.value?.tournament ? [] : [t('play.points', points)]),
      ...(caught > 0 ? [t('keepsake.caught', caught)] : []),
    ].join(' · '),
    awards: awards.map(({ kind }) => t(`play.award.${kind}`)).join(' · '),
    day: partyWords.day(day),
  }
})

const file = shallowRef<File>()
const failed = ref(false)
const url = useObjectUrl(file)

watch(
  () => JSON.stringify(card.value),
  async (_now, _before, onCleanup) => {
    let current = true
    onCleanup(() => (current = false))
    const drawn =
      card.value && (await drawCard(card.value, pictureName('night', day)).catch(() => null))
    if (!current) return
    file.value = drawn ?? undefined
    failed.value = card.value !== null && drawn === null
  },
  { immediate: true },
)

/** Only a secure page can share. */
const sharable = computed(() => file.value && navigator.canShare?.({ files: [file.value] }))
// It rejects when the guest changes their mind.
const share = (shared: File): Promise<void> =>
  navigator.share({ files: [shared] }).catch(() => undefined)
</script>

<template>
  <div v-if="card" class="night-card">
    <template v-if="file">
      <img
        class="pop"
        :src="url"
        v-bind="CARD"
        :alt="[card.title, card.line, card.awards].filter(Boolean).join('. ')"
      />
      <div class="row">
        <Button v-if="sharable" kind="primary" @click="share(file)">{{
          t('keepsake.share')
        }}</Button>
        <Button :kind="sharable ? undefined : 'primary'" icon="save" @click="saveFile(file)">{{
          t('keepsake.save')
        }}</Button>
      </div>
      <p v-if="!sharable" class="caption">{{ t('keepsake.hold') }}</p>
    </template>
    <template v-else-if="failed">
      <p>{{ card.line }}</p>
      <p class="alert" role="alert">{{ t('party.noPicture') }}</p>
    </template>
  </div>
</template>

<style scoped>
.night-card {
  display: grid;
  gap: var(--gap);
  width: 100%;
  text-align: center;
}

/* A long press saves it, where a download would go to the files and not the photos. */
img {
  width: min(86%, 40vh);
  min-width: 140px;
  height: auto;
  margin: var(--gap) auto;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-tag);
  box-shadow: var(--drop);
  transform: rotate(-2deg);
  -webkit-touch-callout: default;
}
</style>
