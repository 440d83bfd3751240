<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import Card from '#ui/kit/Card.vue'
import FittedText from '../parts/FittedText.vue'
import { useTakeover } from '../sound/takeover'

/** For a laptop with no cable: what to type into a TV's own browser, by remote control. */
defineProps<{ room: RoomMessage }>()

const takeover = useTakeover()
</script>

<template>
  <Card class="another-tv" light>
    <p v-if="room.join?.addresses.length === 0" class="alert">{{ $t('join.noNetwork') }}</p>
    <ol v-if="room.join">
      <li>
        {{ $t('anotherTv.open') }}
        <FittedText class="typed display" centred data-tv-address>{{
          `${room.join.typed}/tv`
        }}</FittedText>
      </li>
      <li>
        {{ $t('anotherTv.code') }}
        <FittedText class="typed display" centred>{{ room.code }}</FittedText>
      </li>
      <li>{{ $t('anotherTv.sound', { button: $t('sound.here') }) }}</li>
    </ol>
    <p class="quiet" role="status">
      {{
        takeover.holder
          ? $t('sound.onScreen', { number: takeover.holder })
          : $t('anotherTv.watching', room.desk?.screens.length ?? 0)
      }}
    </p>
  </Card>
</template>

<style scoped>
.another-tv,
ol {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-6);
}

.another-tv {
  width: 1500px;
  padding: var(--space-7);
  font-size: var(--tv-2);
  text-align: center;
}

.typed {
  font-size: var(--tv-6);
}
</style>
