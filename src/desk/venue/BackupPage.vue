<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { ref, shallowRef } from 'vue'
import { LIMITS } from '#shared/limits'
import type { BackupCheck } from '#shared/protocol/backup'
import Button from '#ui/kit/Button.vue'
import Confirmation from '#ui/kit/Confirmation.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import { useTimeWords } from '#ui/venue/words'
import { checkBackup, restoreBackup, saveBackup, type BackupFault } from './backup-requests'
import BackupChanges from './BackupChanges.vue'

const MEGABYTES = LIMITS.backupBytes / 2 ** 20

const { secret } = defineProps<{ secret: string }>()

const time = useTimeWords()
const dialog = useFileDialog({ accept: '.json,application/json', multiple: false, reset: true })

const checked = shallowRef<{ file: File; check: BackupCheck } | null>(null)
const fault = ref<BackupFault | 'pictures' | null>(null)
const news = ref<{ kind: 'working' | 'saved' | 'restored'; file?: string } | null>(null)

/** One thing at a time, so that a second tap does nothing. Null if it was not done. */
async function attempt<T extends object>(work: () => Promise<T | BackupFault>): Promise<T | null> {
  if (news.value?.kind === 'working') return null
  fault.value = null
  news.value = { kind: 'working' }
  const outcome = await work()
  news.value = null
  if (typeof outcome !== 'string') return outcome
  fault.value = outcome
  return null
}

async function save(): Promise<void> {
  const saved = await attempt(() => saveBackup(secret))
  if (saved) news.value = { kind: 'saved', file: saved.name }
}

async function settle(answer: string): Promise<void> {
  const file = checked.value?.file
  checked.value = null
  if (!file || answer !== 'confirm') return
  const restored = await attempt(() => restoreBackup(secret, file))
  if (!restored) return
  news.value = { kind: 'restored', file: restored.kept }
  if (!restored.picturesSaved) fault.value = 'pictures'
}

dialog.onChange(async (files) => {
  const file = files?.[0]
  const check = file && (await attempt(() => checkBackup(secret, file)))
  if (check) checked.value = { file, check }
})
</script>

<template>
  <Drilldown :open="checked !== null" @back="settle('cancel')">
    <div class="stack">
      <p>{{ $t('desk.backup.holds') }}</p>
      <div class="row">
        <Button kind="primary" icon="save" @click="save">{{ $t('desk.backup.save') }}</Button>
        <Button @click="dialog.open()">{{ $t('desk.backup.choose') }}</Button>
      </div>
      <p class="quiet">{{ $t('desk.backup.limit', { most: MEGABYTES }) }}</p>
      <p class="news accent" role="status">
        {{ news && $t(`desk.backup.news.${news.kind}`, { file: news.file }) }}
      </p>
      <p v-if="fault" class="alert" role="alert">
        {{ $t(`desk.backup.fault.${fault}`, { most: MEGABYTES }) }}
      </p>
    </div>
    <template #subpage>
      <Confirmation
        v-if="checked"
        :title="$t('desk.backup.ask', { date: time.date(checked.check.savedAt) })"
        :consequence="$t('desk.backup.replaces')"
        :verb="$t('desk.backup.restore')"
        @answer="settle"
      >
        <BackupChanges :check="checked.check" />
      </Confirmation>
    </template>
  </Drilldown>
</template>

<style scoped>
.news {
  overflow-wrap: anywhere;
}
</style>
