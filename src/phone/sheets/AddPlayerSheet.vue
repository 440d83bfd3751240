<script setup lang="ts">
import NameForm from '../parts/NameForm.vue'
import { useSheets } from '../stores/sheets'

const sheets = useSheets()
</script>

<template>
  <div class="stack add">
    <p class="quiet">{{ $t('join.share') }}</p>
    <NameForm :label="$t('join.their-name')" @seated="sheets.close" />
  </div>
</template>

<style scoped>
.add {
  gap: 1em;
  text-align: center;
}
</style>
