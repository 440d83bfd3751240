<script setup lang="ts">
import { useDocumentVisibility } from '@vueuse/core'
import { ref, watch } from 'vue'
import { rollDice } from '#main/engine/index'
import { liarsDice } from '#shared/games/liars-dice/spec'
import Cup from '#ui/cast/Cup.vue'
import Die from '#ui/Die.vue'
import Button from '#ui/kit/Button.vue'
import Stepper from '#ui/kit/Stepper.vue'
import CupScreen from '../../../phone/cup/CupScreen.vue'
import OwnDice from '../../../phone/cup/OwnDice.vue'
import { HOUSE_LOOK } from '../../../phone/parts/house-look'
import { storedOnPhone } from '../../../phone/stores/stored-on-phone'
import { random } from '../../random'
import { useKeptHand } from '../kept-hand'

/** Shake, peek, show, and drop a die on losing. The dice are thrown again only once they have been shown. */
const FULL = liarsDice.presets.classic.dice
const CUP = { look: HOUSE_LOOK }

const isCount = (it: unknown): boolean => it === 0 || liarsDice.switches.dice.includes(it as number)
const count = storedOnPhone('pocket.dice-left', FULL, isCount)
const hand = useKeptHand('liars-dice')

const shown = ref(false)
watch(useDocumentVisibility(), () => (shown.value = false))

function roll(): void {
  hand.value = rollDice(count.value, random).sort()
}

function nextRound(left: number): void {
  count.value = left
  hand.value = null
  shown.value = false
}
</script>

<template>
  <CupScreen v-if="!hand && count > 0" :cup="CUP" :roll>
    <h1 class="visually-hidden">{{ $t('game.liars-dice.name') }}</h1>
    <Stepper v-model="count" class="count" :name="$t('bare.count')" :least="1" :most="FULL" />
  </CupScreen>
  <div v-else-if="!hand" class="screen">
    <h1 class="top display title cut">{{ $t('bare.out') }}</h1>
    <div class="middle"><Cup :player="CUP" mood="ghost" /></div>
    <div class="controls">
      <Button kind="primary" class="main" @click="nextRound(FULL)">{{ $t('pocket.again') }}</Button>
    </div>
  </div>
  <div v-else-if="!shown" class="screen">
    <h1 class="top display title cut">{{ $t('game.liars-dice.stake', hand.length) }}</h1>
    <div class="middle"><Cup :player="CUP" mood="smug" /></div>
    <div class="controls">
      <OwnDice :hand :secrets="[]" />
      <Button kind="primary" class="main" @click="shown = true">{{ $t('bare.show') }}</Button>
    </div>
  </div>
  <div v-else class="screen shown">
    <div class="backdrop felt" />
    <h1 class="visually-hidden">{{ $t('tray.yours', { dice: hand.join(', ') }) }}</h1>
    <div class="middle">
      <p class="hand pop">
        <Die v-for="(face, nth) in hand" :key="nth" :face :data-face="face" />
      </p>
    </div>
    <div class="controls">
      <Button kind="danger" @click="nextRound(count - 1)">{{ $t('bare.drop') }}</Button>
      <Button kind="primary" class="main" @click="nextRound(count)">{{ $t('bare.next') }}</Button>
    </div>
  </div>
</template>

<style scoped>
.count {
  justify-self: center;
}

.cup {
  --size: min(44vw, 20vh);
  flex: none;
  font-size: var(--size);
}

.controls > .tray {
  flex-shrink: 0;
}

.hand {
  --size: min(34vw, 33vh - 88px, 200px);
  display: flex;
  flex-wrap: wrap;
  gap: calc(var(--size) * 0.1);
  justify-content: center;
  font-size: var(--size);
}

.die {
  transform: rotate(4deg);
}

.die:nth-child(odd) {
  transform: rotate(-5deg);
}

@media (min-width: 500px) and (max-height: 540px) {
  .hand {
    --size: min(12vw, 30vh);
  }
}
</style>
