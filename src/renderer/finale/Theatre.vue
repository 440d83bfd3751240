<script setup lang="ts">
import Confetti from '#ui/props/Confetti.vue'
import FeltTable from '#ui/props/FeltTable.vue'
import Rays from '#ui/props/Rays.vue'

/** A screen that is a lit stage between curtains, with confetti if it is `festive`. */
defineProps<{ festive?: boolean }>()
</script>

<template>
  <section class="screen theatre">
    <div class="backdrop" aria-hidden="true" data-layout="ignore">
      <Rays class="light" :count="20" />
      <FeltTable :top="760" :rx="1700" />
      <svg
        v-for="side in ['left', 'right']"
        :key="side"
        class="curtain"
        :class="side"
        viewBox="0 0 260 1080"
      >
        <path
          d="M-10-10H250Q230 380 40 640Q90 860 70 1090H-10Z"
          fill="#a01f2b"
          stroke="#21101a"
          stroke-width="6"
        />
        <g fill="none" stroke-linecap="round">
          <path
            d="M190 0Q170 360 20 620M120 0Q110 330 4 590M50 0Q50 300-6 520M30 680Q50 880 34 1080"
            stroke="#701420"
            stroke-width="12"
          />
          <path d="M-10 650L50 636" stroke="#f7c04a" stroke-width="18" />
        </g>
      </svg>
      <Confetti v-if="festive" :count="130" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.theatre {
  isolation: isolate;
}

.backdrop {
  position: absolute;
  z-index: -1;
  inset: 0;
  contain: strict;
  background:
    radial-gradient(1100px 900px at 50% 42%, transparent 55%, var(--shade)),
    radial-gradient(900px 720px at 50% 42%, var(--ivory) 2%, var(--sky) 26%, var(--cold) 68%)
      var(--cold);
  font-size: var(--space-5);
  will-change: transform;
}

.light {
  opacity: 0.08;
  color: var(--white);
}

.curtain {
  position: absolute;
  width: 260px;
}

.right {
  right: 0;
  transform: scaleX(-1);
}
</style>
