export const PAYMENT_ACCESS = [];
