<script setup lang="ts">
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import Die from '#ui/Die.vue'

const { room } = useHub()
</script>

<template>
  <div class="welcome flex-row">
    <div class="sign">
      <div class="dice" aria-hidden="true">
        <Die :face="5" />
        <Cup :look="{ colour: 'coral', emblem: 'spade' }" state="slam" />
        <Die :face="1" wild />
      </div>
      <h1 class="display">Rattlecup</h1>
      <p v-if="room?.venueName" class="brass">{{ room.venueName }}</p>
    </div>
    <div class="rest"><slot /></div>
  </div>
</template>

<style scoped>
/* Set high, to stay clear of the keyboard. */
.welcome {
  flex: 1;
  flex-wrap: wrap;
  gap: 1.2em;
  align-content: flex-start;
  justify-content: center;
  padding: 3vh 6px 6px;
  overflow: hidden auto;
  text-align: center;
}

.dice {
  display: flex;
  gap: 0.25em;
  align-items: flex-end;
  justify-content: center;
  font-size: min(2.2em, 16vw);
}

.cup {
  font-size: 2.4em;
}

.die:first-child {
  transform: rotate(-12deg);
}

.die:last-child {
  transform: rotate(9deg);
}

h1 {
  font-size: min(2.5em, 15vw);
}

.sign {
  max-width: 100%;
  overflow-wrap: anywhere;
}

.rest {
  flex: 1 1 15em;
  min-width: 0;
  max-width: 24em;
}
</style>
