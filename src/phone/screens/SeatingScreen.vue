<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import Cup from '#ui/cast/Cup.vue'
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
    <h1 class="top display title cut">{{ $t('seating.title') }}</h1>
    <div class="middle" :style="{ '--seats': own.players.length }">
      <Button
        v-for="{ id, name, look } in own.players"
        :key="id"
        class="seat"
        :kind="tapped.includes(id) ? undefined : 'primary'"
        :disabled="tapped.includes(id)"
        @click="run({ type: 'tap', player: id })"
      >
        <Cup :player="{ look }" :mood="tapped.includes(id) ? 'smug' : 'turn'" />
        {{
          tapped.includes(id)
            ? $t('seating.seat', { name, seat: tapped.indexOf(id) + 1 })
            : $t('seating.next', { name })
        }}
      </Button>
    </div>
    <div class="controls">
      <p v-if="holder.game && holder.game.phase !== 'over'" class="caption">
        {{ $t('seating.paused') }}
      </p>
      <p role="status">
        {{ last ? $t('seating.after', { name: nameOf(last) }) : $t('play.tapFirst') }}
      </p>
      <Button v-if="room?.desk" @click="run({ type: 'seating', on: false })">
        {{ $t('done') }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.middle {
  --seats: 1;
}

.seat {
  flex: 1 0 auto;
  flex-wrap: wrap;
  align-content: center;
  width: 100%;
  max-height: 18em;
  border-radius: var(--radius-card);
  font-size: var(--text-heading);
  overflow-wrap: anywhere;
}

.seat:disabled {
  opacity: 1;
}

.cup {
  --size: calc(16vh / var(--seats));
  margin: 0 var(--gap-large);
  font-size: var(--size);
}
</style>
