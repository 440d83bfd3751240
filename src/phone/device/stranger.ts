import { readSaved } from './saved'
import { readCookie } from './token-cookie'
import { carriedFromHttp } from './urls'

/** Whether this phone has nothing that could hold a seat, so that its name can be asked at once. */
export function isStranger(): boolean {
  return !readSaved('token') && !readCookie() && !carriedFromHttp().has('ticket')
}
