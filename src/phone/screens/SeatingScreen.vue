<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import { useNames } from '../parts/names'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import { useOwnPlayers } from '../stores/own-players'

const { room } = useHub()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const { run } = usePhoneSender()
const { nameOf } = useNames()

const tapped = computed(() => room.value?.seating ?? [])
const last = computed(() => tapped.value[tapped.value.length - 1])
</script>

<template>
  <div class="screen">
    <h1 class="top display title">{{ $t('seating.title') }}</h1>
    <div class="middle felt">
      <button
        v-for="{ id, name, look } in own.players"
        :key="id"
        class="button seat"
        :class="tapped.includes(id) ? 'chosen' : 'primary'"
        :disabled="tapped.includes(id)"
        @click="run({ type: 'tap', player: id })"
      >
        <Cup :look />
        {{
          tapped.includes(id)
            ? $t('seating.seat', { name, seat: tapped.indexOf(id) + 1 })
            : $t('seating.next', { name })
        }}
      </button>
    </div>
    <div class="controls">
      <p v-if="holder.game && holder.game.phase !== 'over'" class="quiet small">
        {{ $t('seating.paused') }}
      </p>
      <p role="status">
        {{ last ? $t('seating.after', { name: nameOf(last) }) : $t('play.tapFirst') }}
      </p>
      <button v-if="room?.desk" class="button" @click="run({ type: 'seating', on: false })">
        {{ $t('done') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.seat {
  flex: 1 0 auto;
  width: 100%;
  font-size: 1.2em;
  overflow-wrap: anywhere;
}

.seat:disabled {
  opacity: 1;
}

.cup {
  font-size: 2em;
}
</style>
