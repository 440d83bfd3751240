<script setup lang="ts">
import { ref } from 'vue'
import Die from '#ui/Die.vue'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Checklist from '#ui/kit/Checklist.vue'
import ChoiceGroup from '#ui/kit/ChoiceGroup.vue'
import Confirmation from '#ui/kit/Confirmation.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import Field from '#ui/kit/Field.vue'
import Pager from '#ui/kit/Pager.vue'
import Prompt from '#ui/kit/Prompt.vue'
import Sheet from '#ui/kit/Sheet.vue'
import Stepper from '#ui/kit/Stepper.vue'
import Switch from '#ui/kit/Switch.vue'
import Tabs from '#ui/kit/Tabs.vue'
import Tile from '#ui/kit/Tile.vue'
import Toast from '#ui/kit/Toast.vue'
import Cast from './Cast.vue'
import Part from './Part.vue'

const SCALES = ['tv', 'phone', 'desk']
const GROUNDS = ['dark', 'light']
const KINDS = [undefined, 'primary', 'danger', 'plain'] as const
const GUESTS = ['Maya', 'Priya', 'Jonas'].map((name) => ({
  id: name,
  value: name,
  label: name,
  icon: 'cup' as const,
}))

const scale = ref('tv')
const ground = ref('dark')
const guest = ref('Maya')
const on = ref(true)
const count = ref(2)
const drilled = ref(false)
const sheet = ref<'dialog' | 'page' | null>(null)
const ticked = ref(new Set(['Maya']))
</script>

<template>
  <div class="kit page" :class="[`scale-${scale}`, `on-${ground}`]">
    <Sheet
      v-if="sheet"
      title="Sheet"
      :modal="sheet === 'dialog'"
      :urge-close="sheet === 'page'"
      @close="sheet = null"
    >
      <Card>Escape closes it too.</Card>
    </Sheet>
    <main v-else class="stack">
      <h1 class="display heading">The kit</h1>
      <Part name="ChoiceGroup">
        <ChoiceGroup
          name="Scale"
          line="Sizes every part."
          :choices="SCALES"
          :chosen="scale"
          :label="String"
          @choose="scale = $event"
        />
        <ChoiceGroup
          name="Ground"
          :choices="GROUNDS"
          :chosen="ground"
          :label="String"
          @choose="ground = $event"
        />
      </Part>
      <Part name="Button">
        <div v-for="kind in KINDS" :key="String(kind)" class="row">
          <Button :kind>{{ kind ?? 'usual' }}</Button>
          <Button :kind icon="plus">icon</Button>
          <Button :kind icon="cross" aria-label="Icon alone" />
          <Button :kind small>small</Button>
          <Button :kind disabled>disabled</Button>
          <Button v-if="!kind" aria-pressed="true">chosen</Button>
        </div>
      </Part>
      <Part name="Tile">
        <div class="tiles">
          <Tile icon="pause" label="Usual" line="It says what it will do." />
          <Tile icon="robot" label="Chosen" line="aria-pressed" aria-pressed="true" />
          <Tile icon="flag" label="Danger" line="It asks first." danger />
          <Tile icon="skip" label="Unavailable" line="It keeps the focus." unavailable />
          <Tile label="Picture" line="From the slot."><Die :face="5" /></Tile>
        </div>
      </Part>
      <Part name="Field">
        <div class="tiles">
          <Field v-model="guest" label="Filled" />
          <Field model-value="" label="Empty" placeholder="A hint" />
          <Field model-value="Maya" label="Refused" error="That name is taken." />
          <Field v-model="guest" label="List" :options="GUESTS" />
          <Field model-value="22:30" label="Time" type="time" />
        </div>
      </Part>
      <Part name="Switch">
        <Switch v-model="on" label="With a line" line="It says what this position means." />
        <Switch :model-value="!on" label="The other way" @update:model-value="on = !on" />
      </Part>
      <Part name="Stepper">
        <Stepper v-model="count" name="From 2 to 4" :least="2" :most="4" />
      </Part>
      <Part name="Tabs">
        <Tabs v-model="guest" :tabs="GUESTS">A bar, open at {{ guest }}.</Tabs>
        <Tabs v-if="scale === 'tv'" v-model="guest" :tabs="GUESTS" signs>
          Signs, open at {{ guest }}.
        </Tabs>
      </Part>
      <Part name="Card">
        <div class="tiles">
          <Card>Usual<Card inset>Inset</Card></Card>
          <Card light>Light</Card>
        </div>
      </Part>
      <Part name="Toast">
        <Toast>The laptop cannot be reached.</Toast>
      </Part>
      <Part name="Prompt">
        <Prompt text="Tobi is offline.">
          <Button small kind="primary">Let a robot play</Button>
        </Prompt>
      </Part>
      <Part name="Pager">
        <Pager v-slot="{ page }" :items="GUESTS" :size="1">{{ page[0]?.label }}</Pager>
      </Part>
      <Part name="Checklist">
        <Checklist
          label="Guests"
          :items="GUESTS"
          :ticked
          :page-size="3"
          @toggle="ticked.delete($event) || ticked.add($event)"
        />
      </Part>
      <Part name="Confirmation">
        <Confirmation
          title="End the game?"
          consequence="Nobody wins."
          verb="End it"
          alternative="End and count it"
        />
      </Part>
      <Part name="Drilldown">
        <Drilldown :open="drilled" title="Subpage" @back="drilled = false">
          <Button @click="drilled = true">Open the subpage</Button>
          <template #subpage>Escape leads back too.</template>
        </Drilldown>
      </Part>
      <Part name="Sheet">
        <div class="row">
          <Button @click="sheet = 'dialog'">Open as a dialog</Button>
          <Button @click="sheet = 'page'">Open as a page</Button>
        </div>
      </Part>
      <Cast />
    </main>
  </div>
</template>

<style scoped>
.page {
  min-height: 100vh;
  margin: auto;
  padding: var(--space-6) var(--gap-large);
  background: var(--night);
}

.on-light.page {
  background: var(--paper);
}

.scale-phone {
  max-width: 360px;
}

main.stack {
  gap: var(--space-7);
}
</style>
