export { createI18n } from './create-i18n';
export { failureText } from './failure-text';
export { clockText, formatFileSize, formatRecentDate, signed } from './formats';
export { scanAmountText, scanErrorKey, scanStageText } from './scan-texts';
