<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { useRattle } from '../cup/rattle'
import { useShaking } from '../motion/shaking'
import NextGame from '../parts/NextGame.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useSensor } from '../motion/sensor'
import { usePhoneHolder } from '../stores/phone-holder'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'

const { room } = useHub()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const sheets = useSheets()
const sensor = useSensor()

const only = computed(() => (own.players.length === 1 ? own.players[0] : undefined))
const company = computed(
  () => room.value?.players.filter(({ id }) => !room.value?.yours.includes(id)) ?? [],
)
// A shake here rolls nothing, and shows a guest that theirs works.
const shaking = useShaking(() => !sheets.current)
useRattle(shaking, () => own.players[0]?.id)
</script>

<template>
  <div class="screen">
    <div class="top">
      <h1 class="display title">
        {{ only ? $t('lobby.in', { name: only.name }) : $t('lobby.all-in') }}
      </h1>
      <p v-if="holder.game?.story?.stopped" class="brass">{{ $t('play.ended') }}</p>
    </div>
    <div class="middle felt">
      <div class="cups" :class="{ several: !only, pair: own.players.length === 2 }">
        <button
          v-for="player in own.players"
          :key="player.id"
          class="pop"
          @click="sheets.open({ name: 'cup', player: player.id })"
        >
          <Cup :look="player.look" :state="shaking ? 'rattling' : 'resting'" />
          <span v-if="only" class="small">{{ $t('cup.change') }}</span>
          <ShortName v-else class="small" :name="player.name" />
        </button>
      </div>
      <p v-if="sensor.state === 'on'" class="brass" role="status">{{ $t('shake.try') }}</p>
      <p
        v-if="company.length > 0"
        class="company flex-row"
        role="img"
        :aria-label="$t('lobby.with', { names: company.map(({ name }) => name).join(', ') })"
      >
        <span>{{ $t('lobby.also') }}</span>
        <Cup v-for="{ id, look } in company" :key="id" class="pop" :look />
      </p>
    </div>
    <div class="controls">
      <ShakeButton />
      <NextGame />
      <div class="row">
        <button class="button wide small" @click="sheets.open({ name: 'rules' })">
          {{ $t('sheet.rules') }}
        </button>
        <button class="button wide small" @click="sheets.open({ name: 'add-player' })">
          {{ $t('sheet.add-player') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.cups {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  justify-content: center;
  max-width: 100%;
}

.cups button {
  display: grid;
  justify-items: center;
  max-width: 100%;
}

.cups .cup {
  font-size: clamp(3em, 34vh - 90px, 10em);
}

.company {
  flex-wrap: wrap;
  justify-content: center;
  margin-top: min(1.2em, 3vh - 14px);
  font-size: 1.5em;
}

.company > span:first-child {
  margin-inline-end: 0.4em;
  font-size: 0.6em;
}

.several button {
  grid-template-columns: 4.6em;
}

.pair button {
  grid-template-columns: min(7.5em, 40vw);
}

.several .cup {
  font-size: 3em;
}
</style>
