<script setup lang="ts">
import { computed } from 'vue'
import type { GameId, Said } from '#shared/games/index'
import Icon from '#ui/Icon.vue'
import Cup from '#ui/Cup.vue'
import type { ShownDie } from '#ui/games/game'
import ShortName from '#ui/ShortName.vue'
import { tint } from '#ui/tint'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'
import SpeechBubble from './SpeechBubble.vue'
import SeatTray from './SeatTray.vue'

const props = defineProps<{
  game: GameId
  player: string
  left: number
  most: number
  change: number
  onTurn: boolean
  standIn: boolean
  cup: 'waiting' | 'settled' | 'idle' | 'lifted'
  hand: readonly ShownDie[] | null
  said: Said | null
  held: boolean | null
}>()

const night = useNight()

const who = computed(() => night.player(props.player))
const out = computed(() => props.left === 0)
const knockedOut = computed(() => !out.value && props.left + props.change <= 0)
const motion = computed(() => {
  if (out.value) return 'resting'
  if (props.cup === 'waiting') return night.isRattling(props.player) ? 'rattling' : 'resting'
  return props.cup === 'settled' ? 'slam' : 'resting'
})
const unshaken = computed(() => !out.value && props.cup === 'waiting')
</script>

<template>
  <div class="seat" :class="{ out }" :style="tint(who.look.colour)">
    <div class="top">
      <span
        class="holder"
        :class="{ tilted: unshaken && motion === 'resting', tipped: cup === 'lifted' }"
        :data-layout="cup === 'lifted' || knockedOut ? 'ignore' : undefined"
        ><Cup :look="who.look" :state="motion" :data-cup="motion"
      /></span>
      <strong v-if="knockedOut" class="knocked display pop">{{ $t('table.out') }}</strong>
      <Icon v-if="standIn" class="status" name="robot" :label="$t('host.stand-in.name')" />
      <Icon
        v-else-if="!who.online"
        class="status away"
        name="offline"
        :label="$t('host.status.offline')"
      />
      <SpeechBubble v-if="said && !knockedOut" :key="JSON.stringify(said)" class="said pop" :held>
        <component :is="tvGame(game).Said" :said />
      </SpeechBubble>
    </div>
    <ShortName class="chip" :class="{ 'on-turn': onTurn }" data-name :name="who.name" />
    <p v-if="out" class="juror quiet">{{ who.bot ? $t('table.out') : $t('table.onJury') }}</p>
    <SeatTray
      v-else-if="most > 1 || tvGame(game).handInTray"
      class="tray"
      :game
      :unshaken
      :left
      :most
      :hand
      :change
    />
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template: 1fr auto var(--tray) / 100%;
  place-items: start center;
  height: 100%;
}

.top {
  position: relative;
  width: 100%;
  height: 100%;
}

.holder {
  position: absolute;
  bottom: -2px;
  left: calc(50% - 0.5em);
  display: flex;
  font-size: var(--cup);
  transition: transform 0.3s var(--spring);
}

.tipped {
  transform: translate(-16%, -8%) rotate(-52deg) scale(0.74);
}

.tilted {
  transform: rotate(-14deg) scale(0.84);
}

.out .holder {
  transform: translateY(14%) rotate(-98deg) scale(0.75);
}

.knocked {
  position: absolute;
  bottom: 6px;
  right: 10%;
  left: 10%;
  border-radius: 12px;
  background: var(--red);
  color: #fff;
  font-size: var(--name);
  line-height: 1.5;
  text-align: center;
}

.status {
  position: absolute;
  right: calc(50% + var(--cup) / 2);
  bottom: 6px;
  padding: 7px;
  border-radius: 50%;
  background: var(--ink);
  font-size: 48px;
}

.away {
  background: var(--red);
}

/* Held to the seat's own edge, so that it can never crowd a neighbour or the screen. */
.said {
  position: absolute;
  right: 0;
  bottom: max(6px, (var(--cup) - 100px) * 2.6);
  font-size: calc(var(--name) - 4px);
}

.chip {
  position: relative;
  padding: 0 0.45em;
  font-size: var(--name);
  line-height: 1.25;
}

.out .chip {
  border-color: var(--line);
  color: var(--quiet);
}

.tray:not(.open) {
  margin-top: 4px;
}

.juror {
  margin-top: 4px;
  padding: 0 12px;
  border-radius: 14px;
  background: #07211a;
  white-space: nowrap;
}
</style>
