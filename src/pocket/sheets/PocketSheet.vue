<script setup lang="ts">
import RulesPage from '#ui/host/game/RulesPage.vue'
import HostFrame from '#ui/host/HostFrame.vue'
import AddBotPage from '#ui/host/players/AddBotPage.vue'
import Card from '#ui/kit/Card.vue'
import OpenSheet from '../../phone/sheets/OpenSheet.vue'
import { useSheets, type Sheet } from '../../phone/stores/sheets'
import KeepSheet from './KeepSheet.vue'
import MenuSheet from './MenuSheet.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()

const TITLES: Partial<Record<Sheet['name'], string>> = {
  'house-rules': 'game.house-rules',
  'add-bot': 'play.addBot',
  keep: 'pocket.keep.title',
}

const sheets = useSheets()
</script>

<template>
  <OpenSheet :sheet :title="$t(TITLES[sheet.name] ?? `sheet.${sheet.name}`)">
    <MenuSheet v-if="sheet.name === 'menu'" />
    <KeepSheet v-else-if="sheet.name === 'keep'" />
    <HostFrame v-else>
      <Card class="stack" light>
        <RulesPage v-if="sheet.name === 'house-rules'" />
        <AddBotPage v-else @added="sheets.close" />
      </Card>
    </HostFrame>
  </OpenSheet>
</template>
