/** A reason not to start that the host can act on. Its message is one line, shown as it is. */
export class StartError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}
