<script setup lang="ts">
import JoinForm from '../parts/JoinForm.vue'
import LogoLayout from '../parts/LogoLayout.vue'
import { useSession } from '../stores/session'

const session = useSession()
</script>

<template>
  <LogoLayout>
    <JoinForm :label="$t('join.name')" :suggestion="session.knownAs" />
  </LogoLayout>
</template>
