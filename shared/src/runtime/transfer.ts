import { create } from 'zustand';

export interface Transfer {
  percent: number;
  /** The API call then rejects as a network failure. */
  cancel: () => void;
}

/** The files now on their way to the server. */
export const useTransfer = create<{ transfer: Transfer | undefined }>(() => ({ transfer: undefined }));

/** Like `fetch`, which cannot report how much of a request has been sent. */
export function sendForm(url: string, { method = 'POST', headers }: RequestInit, form: FormData): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const report = (percent: number): void =>
      useTransfer.setState({ transfer: { percent, cancel: () => request.abort() } });

    request.open(method, url);
    for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', ({ loaded, total }) =>
      report(Math.floor((100 * loaded) / (total || 1))),
    );
    request.addEventListener('loadend', () => {
      useTransfer.setState({ transfer: undefined });
      if (request.status === 0) reject(new TypeError('The upload was interrupted.'));
      else resolve(new Response(request.responseText || null, { status: request.status }));
    });
    report(0);
    request.send(form);
  });
}
