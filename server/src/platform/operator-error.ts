/** A problem that the person at the terminal can fix. It is shown as a sentence, without a stack trace. */
export class OperatorError extends Error {
  override readonly name: string = 'OperatorError';
}
