export type PaymentTables = Record<never, never>;

export const PAYMENT_BACKUP: Record<keyof PaymentTables, boolean> = {};
