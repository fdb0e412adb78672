import type { VocalCategory, VocalQuestion } from '@stavelight/shared/contract';
import { keyTonic } from '@stavelight/shared/theory';
import type { TFunction } from 'i18next';
import { itemLabel } from '../../common/item-label';
import { noteText } from '../../common/note-names';

/** What is asked, as a heading, and how it is to be sung. */
export function taskText(
  t: TFunction,
  category: VocalCategory,
  question: VocalQuestion,
): { title: string; text: string } {
  const { task, item, direction, inversion, key, pitch } = question;
  const name = itemLabel(t, category, item);
  if (task === 'degree') {
    const tonic = key ? noteText(keyTonic(key)) : '';
    return {
      title: t('vocal.task.degree.title', { name }),
      text: t('vocal.task.degree.text', { tonic }),
    };
  }
  if (category === 'pitches') {
    return {
      title: t('vocal.task.echo.title', { count: pitch.length }),
      text: t('vocal.task.echo.text', { count: pitch.length }),
    };
  }
  return {
    title: t(`vocal.task.${inversion > 0 ? `inversion-${inversion}` : direction}`, { name }),
    text: t(`vocal.task.${category}.${task}`),
  };
}
