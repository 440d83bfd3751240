<template>
  <svg class="spot" viewBox="-122 -34 244 68" aria-hidden="true">
    <ellipse rx="122" ry="34" fill="#ffe9a3" fill-opacity=".16" />
    <ellipse rx="100" ry="26" fill="#ffe08a" fill-opacity=".8" stroke="#f7c04a" stroke-width="4" />
  </svg>
</template>

<style>
/* Lamplight under a cup of the same font size. Put it first in a box that the cup fills. */
.spot {
  position: absolute;
  top: 1.13em;
  left: -0.23em;
  width: 1.46em;
  height: 0.41em;
}

.spot ~ .cup {
  position: relative;
}
</style>
