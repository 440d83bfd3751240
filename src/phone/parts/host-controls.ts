import { lazyComponent } from '#ui/lazy-loading'

/** Few phones ever host, so the rest never download this. */
export const HostControls = lazyComponent(() => import('#ui/host/HostControls.vue'))
