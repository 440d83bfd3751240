<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import { LANGUAGE_NAMES } from '#ui/i18n/languages'
import { PROBLEM_ID, useNameForm } from '../entrance/name-form'
import SeatRequest from '../parts/SeatRequest.vue'
import { usePreferences } from '../stores/preferences'
import { useSession } from '../stores/session'
import { useSheets } from '../stores/sheets'

/** What the name form gains once the app has arrived. */
const { entrance, joining, returning } = useNameForm()
const preferences = usePreferences()
const session = useSession()
const sheets = useSheets()
</script>

<template>
  <div>
    <Teleport v-if="returning && session.knownLook" :to="entrance.cup">
      <Cup class="own" :player="{ look: session.knownLook }" mood="laugh" />
    </Teleport>
    <Teleport :to="entrance.problem">
      <p v-if="joining.problem" :id="PROBLEM_ID" class="alert" role="alert">
        {{ joining.problem }}
      </p>
    </Teleport>
    <Teleport :to="entrance.more">
      <SeatRequest />
      <button type="button" class="language quiet" @click="sheets.open({ name: 'menu' })">
        {{ $t('join.language', { language: LANGUAGE_NAMES[preferences.language] }) }}
      </button>
    </Teleport>
  </div>
</template>

<style scoped>
.own {
  --size: min(91px, 11vh);

  font-size: var(--size);
}

.language {
  min-height: var(--target);
  padding: 0 var(--gap-large);
  font-size: var(--text-small);
  text-decoration: underline;
}
</style>
