import type { Fields } from '#shared/protocol/commands'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { dropIfUnnamed } from '../league/lookups'
import { recognise, setLink } from '../league/person-links'
import type { Night } from '../night'
import { randomId } from '../random'
import type { Player } from '../records/people'
import { enrol } from './joining'
import { depart } from './leaving'
import { restoreLook } from './looks'

/** A guest's answer to "Are you the Sam who played on 3 May?". */
export function identify(
  night: Night,
  guest: Player,
  { person, same }: Fields<'identify'>,
): Outcome {
  const asked = night.links.get(guest.id)
  if (asked?.person !== person || !night.people.get(person)) return refuse('no-such-entry')
  const { madeOn, ...link } = asked
  if (same) {
    const unsure = link.by === 'name' || madeOn
    if (!unsure) return undefined
    setLink(night, guest, { ...link, by: 'guest' })
    return restoreLook(night, guest)
  }
  if (!madeOn) {
    recognise(night, guest, [...link.denied, person])
    return dropIfUnnamed(night, person)
  }

  // The player whose name they took up keeps tonight's results, and they begin afresh.
  const rights = night.rights.value
  depart(night, [guest.id], 'left')
  night.departed.patch(guest.id, { device: madeOn })
  night.links.set(guest.id, link)
  night.rights.set(rights)
  const { name, readings, device } = guest
  const newcomer = enrol(night, { id: randomId(night.random), name, readings, device, level: null })
  return isRefusal(newcomer) ? newcomer : void recognise(night, newcomer, [person])
}
