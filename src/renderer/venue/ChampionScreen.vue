<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { rankJurors } from '#ui/host/tonight/standings'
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
      class="juror"
      message="venue.champion.juror"
      :player="juror.player"
      :count="juror.rightVotes"
    />
    <p class="brand display">
      <Logo v-if="room.logo" class="mark" :path="room.logo" />
      <bdi>{{ room.venueName }}</bdi>
    </p>
    <EarlierChampions class="earlier" :room />
    <Toolbar class="corner">
      <button class="button" @click="$emit('next')">{{ $t('venue.slide.standings') }}</button>
    </Toolbar>
  </WinnersMoment>
</template>

<style scoped>
.champion :deep(h1) {
  font-size: 110px;
}

.juror {
  font-size: 40px;
}

.brand {
  position: absolute;
  top: 54px;
  left: 96px;
  display: grid;
  gap: 12px;
  justify-items: start;
  width: 620px;
  font-size: 44px;
  text-align: left;
  overflow-wrap: anywhere;
}

.mark {
  font-size: 140px;
}

.earlier {
  position: absolute;
  top: 54px;
  right: 96px;
  width: 560px;
  font-size: 32px;
  text-align: right;
}

.corner {
  position: absolute;
  right: 96px;
  bottom: 54px;
  font-size: 32px;
}
</style>
