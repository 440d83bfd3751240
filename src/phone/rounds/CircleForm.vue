<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { LIMITS } from '#shared/limits'
import type { PlayerView } from '#shared/protocol/room'
import { CIRCLES, type Circle, type CircleKind } from '#shared/protocol/rounds'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Field from '#ui/kit/Field.vue'

/** More than this are found by typing. */
const LISTED = 6

/** Joins, founds or leaves a team or a staying group. */
const { kind, player, circles } = defineProps<{
  kind: CircleKind
  player: PlayerView
  circles: readonly Circle[]
}>()

const hub = useHub()
const words = useWords()

const typed = ref('')
const error = ref('')

const own = computed(() => circles.find(({ name }) => name === player[kind]))
const found = computed(() =>
  circles
    .filter(({ name }) => name.toLowerCase().includes(typed.value.trim().toLowerCase()))
    .slice(-LISTED),
)

async function join(name: string | null): Promise<void> {
  const reply = await hub.send({ type: kind, player: player.id, name })
  error.value = reply.type === 'ok' ? '' : words.refusal(reply.reason)
}

watch(typed, () => (error.value = ''))
</script>

<template>
  <Card as="section" class="stack" :aria-label="$t(`guest.circle.${kind}.title`)">
    <h2 class="display heading">{{ $t(`guest.circle.${kind}.title`) }}</h2>
    <p class="caption">{{ $t(`guest.circle.${kind}.line`, CIRCLES[kind]) }}</p>
    <template v-if="player[kind]">
      <p class="display accent">
        <bdi>{{ player[kind] }}</bdi>
      </p>
      <p role="status">
        {{ own?.members.join(', ') }}
        <span v-if="own && own.members.length < CIRCLES[kind].least" class="caption more">
          {{ $t('guest.circle.more', CIRCLES[kind].least - own.members.length) }}
        </span>
      </p>
      <p v-if="error" class="alert" role="alert">{{ error }}</p>
      <Button small @click="join(null)">{{ $t('guest.circle.leave') }}</Button>
    </template>
    <template v-else>
      <form class="stack" @submit.prevent="join(typed)">
        <Field
          v-model="typed"
          :label="$t(`guest.circle.${kind}.name`)"
          :error
          :maxlength="4 * LIMITS.teamLength"
          autocomplete="off"
        />
        <Button v-if="typed.trim()" kind="primary">{{ $t('guest.circle.join') }}</Button>
      </form>
      <Button v-for="{ name, members } in found" :key="name" class="circle" @click="join(name)">
        <bdi>{{ name }}</bdi>
        <span class="caption"
          >{{ members.length }}/{{ CIRCLES[kind].most }} · {{ members.join(', ') }}</span
        >
      </Button>
    </template>
  </Card>
</template>

<style scoped>
section {
  overflow-wrap: anywhere;
}

.more {
  display: block;
}

.circle {
  flex-direction: column;
  gap: 0;
}

.circle .caption {
  font-family: var(--font-text);
}
</style>
