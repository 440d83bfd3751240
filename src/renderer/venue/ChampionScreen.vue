<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { rankJurors } from '#ui/host/tonight/standings'
import Button from '#ui/kit/Button.vue'
import EarlierChampions from '#ui/venue/EarlierChampions.vue'
import Logo from '#ui/venue/Logo.vue'
import WinnersMoment from '../finale/WinnersMoment.vue'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { useNight } from '../stores/night'
import Toolbar from './Toolbar.vue'

const { room } = defineProps<{ room: RoomMessage; champion: string }>()
defineEmits<{ next: [] }>()

const night = useNight()

const juror = computed(() => rankJurors(room.summary.standings).find((line) => line.rightVotes > 0))
</script>

<template>
  <WinnersMoment
    class="champion"
    :winner="champion"
    :headline="$t('play.champion', { name: night.player(champion).name })"
  >
    <PlayerSentence
      v-if="juror"
      class="juror note chalkboard"
      message="venue.champion.juror"
      :player="juror.player"
      :count="juror.rightVotes"
    />
    <p class="brand display cut">
      <Logo v-if="room.logo" class="mark" :path="room.logo" />
      <bdi>{{ room.venueName }}</bdi>
    </p>
    <EarlierChampions class="earlier note chalkboard" :room />
    <Toolbar class="corner">
      <Button @click="$emit('next')">{{ $t('venue.slide.standings') }}</Button>
    </Toolbar>
  </WinnersMoment>
</template>

<style scoped>
/* Nothing here is under 32 px, so that it still reads when it steps back for an announcement. */
.brand,
.note {
  position: absolute;
  width: 540px;
  font-size: var(--tv-2);
  text-align: center;
  overflow-wrap: anywhere;
}

.brand {
  top: 330px;
  left: var(--space-8);
  display: grid;
  gap: var(--gap);
  justify-items: center;
  font-size: var(--tv-3);
}

.mark {
  font-size: var(--tv-6);
}

.note {
  right: var(--space-8);
  padding: var(--gap);
}

.juror {
  top: 300px;
}

.earlier {
  top: 560px;
}

.champion .corner {
  --text-body: var(--tv-2);
  position: absolute;
  right: var(--space-8);
  bottom: var(--space-7);
}
</style>
