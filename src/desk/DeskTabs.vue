<script setup lang="ts">
import { computed } from 'vue'
import { useHost } from '#ui/host/host'
import PlayerPrompts from '#ui/host/players/PlayerPrompts.vue'
import StorageNotices from '#ui/host/room/StorageNotices.vue'
import Button from '#ui/kit/Button.vue'
import Prompt from '#ui/kit/Prompt.vue'
import Tabs from '#ui/kit/Tabs.vue'
import Logo from '#ui/venue/Logo.vue'

/** What every tab has: the bar above it, and whatever is waiting for an answer. */
const { laptop } = defineProps<{ tabs: { id: string; label: string }[]; laptop: boolean }>()
const tab = defineModel<string>({ required: true })

const { room, run, done } = useHost()

const unconfirmed = computed(() =>
  laptop ? room.value.desk.consoles.filter(({ confirmed }) => !confirmed) : [],
)
</script>

<template>
  <Tabs v-model="tab" class="desk" :tabs>
    <template #start>
      <div class="brand">
        <Logo v-if="room.logo" class="mark" :path="room.logo" />
        <p class="caption">
          <bdi class="display heading">{{ room.venueName || 'Rattlecup' }}</bdi>
          {{ $t('desk.title') }} · {{ room.code }}
        </p>
      </div>
    </template>
    <template #end>
      <Button v-if="laptop" class="on-light" icon="left" @click="done">
        {{ $t('desk.backToTv') }}
      </Button>
    </template>
    <div class="prompts stack">
      <Prompt v-for="{ id, pin } in unconfirmed" :key="id" :text="$t('desk.console.ask', { pin })">
        <Button @click="run({ type: 'revoke-console', console: id })">
          {{ $t('host.reclaim.refuse') }}
        </Button>
        <Button kind="primary" @click="run({ type: 'confirm-console', console: id })">
          {{ $t('desk.console.confirm') }}
        </Button>
      </Prompt>
      <PlayerPrompts />
    </div>
    <StorageNotices dismissible />
    <slot />
  </Tabs>
</template>

<style scoped>
.desk {
  --margin: clamp(var(--space-2), 2vw, var(--space-7));
}

.desk.bar > :deep(.tab-bar) {
  margin: 0;
  padding: var(--gap) var(--margin);
  border-bottom: var(--stroke) solid var(--ink);
  border-radius: 0;
}

.desk > :deep(.tab-panel) {
  padding: var(--gap-large) var(--margin);
}

.desk :deep([role='tablist']) {
  flex-basis: auto;
}

.brand {
  display: flex;
  flex: 1 1 12em;
  gap: var(--gap);
  align-items: center;
}

.mark {
  font-size: var(--text-title);
}

bdi {
  display: table;
  color: var(--text);
}

/* Somebody is waiting for an answer, however far down the tables the staff have scrolled. */
.prompts {
  position: sticky;
  z-index: 1;
  top: 0;
}

.desk .prompts:empty {
  display: none;
}
</style>
