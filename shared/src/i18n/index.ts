export { createI18n } from './create-i18n';
export { failureText } from './failure-text';
export { formatFileSize, formatRecentDate } from './formats';
export { scanAmountText, scanErrorKey, scanStageText } from './scan-texts';
