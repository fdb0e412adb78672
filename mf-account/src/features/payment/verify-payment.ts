import { isApiError } from '@stavelight/shared/contract';

const MAX_POLLS = 10;
const WAIT_MS = 1000;
const EXTRA_WAIT_MS = 200;

/** Asks until the server has seen the payment, or knows that none will come. Stops asking once `signal` aborts. */
export async function verifyPayment(ask: () => Promise<unknown>, signal: AbortSignal): Promise<boolean> {
  for (let poll = 1; !signal.aborted; poll++) {
    try {
      await ask();
      return true;
    } catch (error) {
      const isFinal = (['payment_failed', 'not_found', 'invalid_request'] as const).some((code) =>
        isApiError(error, code),
      );
      if (isFinal || poll === MAX_POLLS) break;
    }
    await new Promise((resolve) => setTimeout(resolve, WAIT_MS + EXTRA_WAIT_MS * poll));
  }
  return false;
}
