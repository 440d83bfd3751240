import { lateComponent } from '#ui/download'

// The only way into this folder, so that a living room downloads none of it.
export const VenueNight = lateComponent(() => import('./VenueNight.vue'))
export const VenueTab = lateComponent(() => import('./VenueTab.vue'))
