import type { Preferences } from '#shared/settings'

const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&')

/** What a QR holds for a phone's camera to offer to join the network. */
export function wifiLink({ name, password }: NonNullable<Preferences['wifi']>): string {
  return password
    ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`
    : `WIFI:T:nopass;S:${escaped(name)};;`
}
