<script setup lang="ts">
import { computed } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import { useHub } from '#ui/connection/hub'
import ShortName from '#ui/ShortName.vue'

/** Everyone else in the lobby, on a shelf. A few have room for their names. */
const NAMED = 4
const ONE_SHELF = 9

const { room } = useHub()
const company = computed(
  () => room.value?.players.filter(({ id }) => !room.value?.yours.includes(id)) ?? [],
)
</script>

<template>
  <div
    v-if="company.length > 0"
    class="lobby-shelf"
    :class="{ crowded: company.length > ONE_SHELF }"
    role="img"
    :aria-label="$t('lobby.with', { names: company.map(({ name }) => name).join(', ') })"
  >
    <p class="cups">
      <span v-for="player in company" :key="player.id" class="pop">
        <Cup :player :mood="player.online ? 'idle' : 'asleep'" still />
      </span>
    </p>
    <p v-if="company.length <= NAMED" class="names caption">
      <span v-for="{ id, name } in company" :key="id"><ShortName :name /></span>
    </p>
    <p v-else class="caption">{{ $t('lobby.others', company.length) }}</p>
  </div>
</template>

<style scoped>
.lobby-shelf {
  --size: min(44px, 5.5vh, 9.5vw);
  flex: none;
  width: 100%;
}

.crowded {
  --size: min(30px, 4vh, 8vw);
}

.cups,
.names {
  display: flex;
  justify-content: center;
}

.cups {
  flex-wrap: wrap-reverse;
  margin-bottom: var(--gap-small);
  border-bottom: var(--space-2) solid var(--plank);
  border-radius: var(--space-1);
  box-shadow: var(--drop);
}

p > span {
  display: flex;
  flex: 1 1 0;
  justify-content: center;
  min-width: 0;
}

.crowded .cups > span {
  flex: 0 0 10%;
}

.names > span {
  padding: 0 var(--gap-hair);
}

.cup {
  margin-bottom: calc(var(--size) * -0.12);
  font-size: var(--size);
}
</style>
