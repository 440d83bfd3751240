<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import { useHost } from '#ui/host/host'
import JoinPage from '#ui/host/join/JoinPage.vue'
import RoomPage from '#ui/host/room/RoomPage.vue'
import SettingsPage from '#ui/host/room/SettingsPage.vue'
import TextField from '#ui/host/TextField.vue'
import Button from '#ui/kit/Button.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import Tile from '#ui/kit/Tile.vue'
import Logo from '#ui/venue/Logo.vue'
import { openPrintPage } from '../print/open'
import BackupPage from './BackupPage.vue'
import { changeLogo, LARGEST_SIDE, PICTURE_DIALOG, type PictureFault } from './picture-upload'
import Slides from './Slides.vue'

const PAGES = {
  join: { icon: 'wifi', page: JoinPage },
  settings: { icon: 'switches', page: SettingsPage },
  room: { icon: 'locked', page: RoomPage },
} as const

/** What stays the same from week to week. */
const { secret } = defineProps<{ secret: string }>()

const { t } = useI18n()
const { room, run } = useHost()
const dialog = useFileDialog(PICTURE_DIALOG)

const fault = ref<PictureFault | null>(null)
const name = ref(room.value.venueName)
const open = ref<keyof typeof PAGES | 'backup' | null>(null)

const title = computed(() =>
  open.value === 'backup' ? t('desk.backup.title') : open.value ? t(`host.tab.${open.value}`) : '',
)

function rename(): void {
  if (name.value.trim() !== room.value.venueName)
    void run({ type: 'configure', venueName: name.value })
}

async function setLogo(file: File | null): Promise<void> {
  fault.value = null
  fault.value = await changeLogo(file, secret)
}

dialog.onChange((files) => files?.[0] && setLogo(files[0]))
</script>

<template>
  <Drilldown :open="open !== null" :title @back="open = null">
    <div class="tiles">
      <div class="stack">
        <form @submit.prevent="rename" @focusout="rename">
          <TextField
            v-model="name"
            :label="$t('desk.brand.name')"
            :longest="LIMITS.titleLength"
            :saved="room.venueName"
          />
        </form>
        <p class="quiet">{{ $t('desk.brand.formats', { side: LARGEST_SIDE }) }}</p>
        <Logo v-if="room.logo" class="preview" :path="room.logo" />
        <div class="row">
          <Button @click="dialog.open()">{{ $t('desk.brand.choose') }}</Button>
          <Button v-if="room.logo" @click="setLogo(null)">
            {{ $t('desk.brand.remove') }}
          </Button>
        </div>
        <p v-if="fault" class="alert" role="alert">
          {{ $t(`desk.brand.fault.${fault}`, { side: LARGEST_SIDE }) }}
        </p>
      </div>
      <div class="stack">
        <Tile
          icon="pencil"
          :label="$t('desk.print.title')"
          :line="$t('desk.print.line')"
          @press="openPrintPage(room.code)"
        />
        <Tile
          v-for="({ icon }, id) in PAGES"
          :key="id"
          :icon
          :label="$t(`host.tab.${id}`)"
          :line="$t(`desk.settings.${id}`)"
          @press="open = id"
        />
        <Tile
          icon="save"
          :label="$t('desk.backup.title')"
          :line="$t('desk.backup.line')"
          @press="open = 'backup'"
        />
      </div>
    </div>
    <Slides :secret />
    <template #subpage>
      <BackupPage v-if="open === 'backup'" :secret />
      <component :is="PAGES[open].page" v-else-if="open" />
    </template>
  </Drilldown>
</template>

<style scoped>
.preview {
  align-self: start;
  font-size: calc(2 * var(--text-huge));
}
</style>
