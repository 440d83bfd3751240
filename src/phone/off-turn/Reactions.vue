<script setup lang="ts">
import { ref } from 'vue'
import { REACTIONS, type Reaction } from '#shared/reactions'
import ReactionIcon from '#ui/props/ReactionIcon.vue'
import { usePhoneSender } from '../stores/sender'
import { useReactionLimit } from './reaction-limit'

/** Five ways to heckle on the TV. They dim while this player has none to spare. */
const { player } = defineProps<{ player: string }>()

const { run } = usePhoneSender()
const limit = useReactionLimit()

const sent = ref({ reaction: '', serial: 0 })

function react(reaction: Reaction): void {
  if (!limit.spend(player)) return
  sent.value = { reaction, serial: sent.value.serial + 1 }
  void run({ type: 'react', player, reaction })
}
</script>

<template>
  <div class="reactions" role="group" :aria-label="$t('react.group')">
    <button
      v-for="reaction in REACTIONS"
      :key="reaction"
      :aria-label="$t(`react.${reaction}`)"
      :aria-disabled="limit.isSpent(player) || undefined"
      @click="react(reaction)"
    >
      <ReactionIcon
        :key="sent.reaction === reaction ? sent.serial : 0"
        :class="{ pop: sent.reaction === reaction }"
        :reaction
      />
    </button>
  </div>
</template>

<style scoped>
.reactions {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
}

button {
  --size: clamp(44px, 7vh, 56px);

  display: flex;
  border-radius: var(--radius-speech);
  font-size: var(--size);
}

[aria-disabled='true'] {
  opacity: 0.4;
}
</style>
