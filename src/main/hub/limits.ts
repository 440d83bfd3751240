export const MESSAGE_BYTES = 16 * 1024
export const UNSENT_BYTES = 1024 * 1024
/** For hosts and consoles, who can ask for a whole league. */
export const STAFF_UNSENT_BYTES = 64 * 1024 * 1024
/** Open sockets, whatever they carry. It is well above the sum of `CONNECTIONS`. */
export const SOCKETS = 4000
/** Connections that have said hello. There is room for far more phones than can be seated. */
export const CONNECTIONS = { phones: 1500, screens: 500, hosts: 100 } as const
export const HELLO_TIME = 10_000
export const PICTURE_TIME = 60_000
/** Requests that may wait on one socket for the answer to an earlier one. */
export const PIPELINED = 16
/** Commands of one connection that may be under way at once. */
export const PENDING_REPLIES = 8
