<script setup lang="ts">
import { computed } from 'vue'
import { GAME_IDS } from '#shared/games/index'
import Button from '#ui/kit/Button.vue'
import ConfirmButtons from '../../phone/parts/ConfirmButtons.vue'
import ShakeButton from '../../phone/parts/ShakeButton.vue'
import LeaveButtons from '../../phone/sheets/LeaveButtons.vue'
import Settings from '../../phone/sheets/Settings.vue'
import { useOwnPlayers } from '../../phone/stores/own-players'
import { usePhoneSender } from '../../phone/stores/sender'
import { useSheets } from '../../phone/stores/sheets'
import { useKnownNames } from '../stores/known-names'
import { usePlace } from '../stores/place'
import { useTable } from '../stores/table'

const own = useOwnPlayers()
const sheets = useSheets()
const known = useKnownNames()
const place = usePlace()
const table = useTable()
const { run } = usePhoneSender()

const bare = computed(() => GAME_IDS.find((game) => game === place.current))
const playing = computed(() => table.live && place.current === 'table')

function endGame(): void {
  sheets.close()
  void run({ type: 'end' })
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <Button v-if="place.current !== 'home'" icon="left" @click="place.go('home')">
        {{ $t('pocket.home') }}
      </Button>
      <Button icon="help" @click="sheets.open({ name: 'rules', game: bare })">{{
        $t('sheet.rules')
      }}</Button>
    </div>
    <div v-if="table.live && !bare" class="stack asked">
      <ConfirmButtons
        :choices="[{ label: $t('pocket.end'), question: $t('pocket.end-means') }]"
        @confirm="endGame"
      />
    </div>
    <ShakeButton v-if="playing" quiet />
    <Settings />
    <LeaveButtons v-if="playing && own.players.length > 1" />
    <div v-else-if="!playing && known.away.length > 0" class="stack asked">
      <ConfirmButtons
        :choices="[{ label: $t('pocket.forget'), question: $t('pocket.forget-means') }]"
        @confirm="known.forgetAway"
      />
    </div>
  </div>
</template>

<style scoped>
/* A sheet grows downwards, so this keeps the way back under the thumb. */
.stack.asked {
  flex-direction: column-reverse;
}
</style>
