<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Rules } from '#shared/games/index'
import { LIMITS } from '#shared/limits'
import Button from '../../kit/Button.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Pager from '../../kit/Pager.vue'
import NameForm from '../NameForm.vue'
import { useHost } from '../host'

/** The saved sets of this game, under the default slot. Naming a new one takes the whole page. */
const { t } = useI18n()
const { room, wide, run, askThenRun } = useHost()

const naming = ref(false)
const game = computed(() => room.value.lineup.game)
const saved = computed(() => room.value.desk.savedRules.filter((set) => set.game === game.value))

const isSaved = (name: string): boolean => saved.value.some((set) => set.name === name)

const inForce = (rules: Rules): boolean =>
  JSON.stringify(rules) === JSON.stringify(room.value.lineup.rules)

async function save(typed: string): Promise<void> {
  const name = typed.trim()
  const command = { type: 'save-rules', ...room.value.lineup, name } as const
  const question = {
    title: t('set-up.saved.replace', { name }),
    consequence: t('set-up.saved.lost'),
    verb: t('save'),
  }
  if (await (isSaved(name) ? askThenRun(question, command) : run(command))) naming.value = false
}

function forget(name: string): void {
  const title = t('set-up.saved.ask', { name })
  const question = { title, consequence: t('set-up.saved.lost'), verb: t('forget') }
  const command = { type: 'forget-rules', game: game.value, name } as const
  void askThenRun(() => (isSaved(name) ? question : null), command)
}
</script>

<template>
  <Drilldown :open="naming" :title="t('set-up.saved.save')" @back="naming = false">
    <slot />
    <Pager :items="saved" :size="wide ? 4 : LIMITS.savedRules">
      <template #default="{ page }">
        <ul v-if="page.length > 0" class="tiles pairs" :aria-label="t('set-up.saved.title')">
          <li v-for="{ name, rules } in page" :key="name">
            <Button
              class="set"
              small
              :aria-pressed="inForce(rules)"
              @click="run({ type: 'pick', game, rules })"
            >
              <span class="one-line">{{ name }}</span>
            </Button>
            <Button
              icon="cross"
              kind="plain"
              :aria-label="t('set-up.saved.forget', { name })"
              @click="forget(name)"
            />
          </li>
        </ul>
      </template>
      <template #beside>
        <slot name="beside" />
        <Button icon="plus" @click="naming = true">{{ t('set-up.saved.save') }}</Button>
      </template>
    </Pager>
    <template #subpage>
      <NameForm :label="t('set-up.saved.name')" :longest="LIMITS.titleLength" @named="save" />
    </template>
  </Drilldown>
</template>

<style scoped>
ul.tiles {
  gap: var(--gap);
}

li {
  display: flex;
}

.set {
  flex: 1;
  line-height: 1.4;
}
</style>
