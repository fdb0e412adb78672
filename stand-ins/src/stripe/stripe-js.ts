/**
 * A script that defines `window.Stripe`, as Stripe.js does, with the embedded checkout alone. `loadStripe` takes the
 * one that it finds there and fetches nothing. Set `Stripe.isBroken` to have it fail.
 */
export function stripeJs(origin: string): string {
  return `
    window.Stripe = Object.assign(() => ({
      async createEmbeddedCheckoutPage({ fetchClientSecret }) {
        if (window.Stripe.isBroken) throw new Error('The checkout did not load.');
        const [sessionId] = (await fetchClientSecret()).split('_secret_');
        const frame = document.createElement('iframe');
        frame.title = 'Embedded checkout';
        frame.src = '${origin}/checkout/' + sessionId;
        frame.style = 'display: block; width: 100%; height: 30rem; border: 0';
        const follow = (event) => event.origin === '${origin}' && location.assign(event.data.returnUrl);
        addEventListener('message', follow);
        return {
          mount: (parent) => parent.append(frame),
          unmount: () => frame.remove(),
          destroy() {
            frame.remove();
            removeEventListener('message', follow);
          },
        };
      },
    }), { version: 'endive' });`;
}
