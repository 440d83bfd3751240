<script setup lang="ts">
import NameForm from '../parts/NameForm.vue'
import Welcome from '../parts/Welcome.vue'
import { useSession } from '../stores/session'

const session = useSession()
</script>

<template>
  <Welcome>
    <NameForm :label="$t('join.name')" :suggestion="session.knownAs" />
  </Welcome>
</template>
