<script setup lang="ts">
import { useLocaleFolder } from '../i18n/translator'
import Card from '../kit/Card.vue'
import AfterGameButtons from './game/AfterGameButtons.vue'
import RulesPage from './game/RulesPage.vue'
import HostFrame from './HostFrame.vue'
import HostMenu from './HostMenu.vue'
import JoinPage from './join/JoinPage.vue'
import AddBotPage from './players/AddBotPage.vue'
import PlayerPage from './players/PlayerPage.vue'
import PlayerPrompts from './players/PlayerPrompts.vue'
import StorageNotices from './room/StorageNotices.vue'
import TonightPage from './tonight/TonightPage.vue'
import { HOST_WORDS } from './words'

/** The host's menu, or one part of it by itself. A phone downloads this only when it hosts. */
defineProps<{
  part:
    | 'menu'
    | 'house-rules'
    | 'add-bot'
    | 'join-help'
    | 'player'
    | 'tonight'
    | 'prompts'
    | 'after-game'
  player?: string
  wide?: boolean
}>()
defineEmits<{ done: []; summary: [] }>()

const hasWords = useLocaleFolder(HOST_WORDS)
</script>

<template>
  <HostFrame v-if="hasWords" :wide @done="$emit('done')">
    <HostMenu v-if="part === 'menu'">
      <template v-for="(_, tab) in $slots" #[tab]><slot :name="tab" /></template>
    </HostMenu>
    <div v-else-if="part === 'prompts'" class="stack" aria-live="polite">
      <PlayerPrompts />
      <StorageNotices dismissible />
    </div>
    <AfterGameButtons v-else-if="part === 'after-game'" @summary="$emit('summary')" />
    <TonightPage v-else-if="part === 'tonight'" />
    <Card v-else class="stack page" light>
      <RulesPage v-if="part === 'house-rules'" />
      <AddBotPage v-else-if="part === 'add-bot'" @added="$emit('done')" />
      <JoinPage v-else-if="part === 'join-help'" />
      <PlayerPage v-else-if="player" :id="player" @gone="$emit('done')" />
    </Card>
  </HostFrame>
</template>

<style scoped>
.page {
  flex: 1;
  min-height: 0;
}
</style>
