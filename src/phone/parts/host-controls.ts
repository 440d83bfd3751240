import { lateComponent } from '#ui/download'

/** Few phones ever host, so the rest never download this. */
export const HostControls = lateComponent(() => import('#ui/host/HostControls.vue'))
