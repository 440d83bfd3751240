<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import { pictureName } from '#ui/party/picture'
import { usePartyWords } from '#ui/party/words'
import { saveFile } from '#ui/save-file'
import AwardCard from '../finale/AwardCard.vue'
import Ceremony from '../finale/Ceremony.vue'
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import { drawPodium } from './podium-picture'

const { event } = defineProps<{ room: RoomMessage; event: TimedEvent }>()
defineEmits<{ replay: [] }>()

const { t } = useI18n()
const partyWords = usePartyWords()
const night = useNight()
const { run } = useHost()

const failed = ref(false)
const headline = computed(() => partyWords.ending(event))
const day = computed(() => `${partyWords.day(event.startedAt)} · ${t('party.games', event.game)}`)
const awards = computed(() => event.finale?.awards ?? [])
const places = computed(() =>
  event.standings.slice(0, event.champions.length > 0 ? 3 : 0).map((line) => ({
    ...line,
    who: night.player(line.player),
    points: t('play.points', line.points),
  })),
)

async function save(): Promise<void> {
  const podium = {
    headline: headline.value,
    foot: day.value,
    places: places.value,
    awards: awards.value.map(({ kind, player }) => {
      const who = night.player(player)
      return { who, name: who.name, title: t(`play.award.${kind}`) }
    }),
  }
  const file = await drawPodium(podium, pictureName('podium', event.startedAt)).catch(() => null)
  failed.value = file === null
  if (file) saveFile(file)
}
</script>

<template>
  <Ceremony :headline :places :everyone="event.standings.map(({ player }) => player)">
    <AwardCard v-for="(award, nth) in awards" :key="award.kind" :award :nth />
    <template #foot>
      <div class="foot minor">
        <p v-if="failed" class="note cut one-line" role="alert">{{ t('party.noPicture') }}</p>
        <p v-else class="note cut one-line">{{ t('party.games', event.game) }}</p>
        <MenuButton v-if="!room.announcement" small />
        <SheetButton :sheet="{ name: 'summary' }" small>{{ t('party.standings') }}</SheetButton>
        <Button v-if="event.finale?.moments.length" icon="play" small @click="$emit('replay')">{{
          t('evening.moments')
        }}</Button>
        <template v-if="night.hosting">
          <Button v-if="places.length > 0" icon="save" small @click="save">{{
            t('evening.savePicture')
          }}</Button>
          <Button v-first-focus kind="primary" @click="run({ type: 'lobby' })">{{
            t('evening.again')
          }}</Button>
        </template>
      </div>
    </template>
  </Ceremony>
</template>

<style scoped>
.foot {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  white-space: nowrap;
}

.note {
  flex: 1;
}
</style>
