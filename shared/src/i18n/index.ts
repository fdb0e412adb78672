export { createI18n, type I18n, type Messages, type Translations } from './create-i18n';
export { failureText, sentenceText } from './failure-text';
export { clockText, formatDay, formatFileSize, formatRecentDate, signed } from './formats';
export { scanAmountText, scanErrorKey, scanStageText } from './scan-texts';
