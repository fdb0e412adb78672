import { type EarOption, type EarQuestion, rightOption } from '@stavelight/shared/contract';
import { pitchClass } from '@stavelight/shared/theory';
import { type KeyMark, PianoKeys, VisuallyHidden } from '@stavelight/shared/ui';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { itemLabel } from '../../common/item-label';
import type { Sounding } from '../../common/use-sound';
import styles from './ear.module.css';
import { noteNames } from './sounds';

interface Props {
  question: EarQuestion;
  chosen: EarOption | undefined;
  sounding: Sounding | undefined;
  /** Answers the question; afterwards it plays the option. */
  onPress: (option: EarOption) => void;
}

function verdictOf(option: EarOption, chosen: EarOption | undefined): 'right' | 'wrong' | undefined {
  if (chosen && option.is_correct) return 'right';
  return option === chosen ? 'wrong' : undefined;
}

export function OptionAnswer({ question, chosen, sounding, onPress }: Props): ReactElement {
  const { t } = useTranslation('training');
  return (
    <div role="group" aria-label={t('ear.answers')} className={styles.options} data-count={question.options.length}>
      {question.options.map((option) => {
        const verdict = verdictOf(option, chosen);
        const Icon = verdict === 'right' ? Check : X;
        return (
          <button
            key={option.value}
            type="button"
            className={styles.option}
            data-verdict={verdict}
            data-sounding={sounding?.name === option.value || undefined}
            onClick={() => onPress(option)}
          >
            {verdict && <Icon aria-hidden size={18} strokeWidth={3} />}
            {itemLabel(t, question.category, option.value)}
            {verdict && <VisuallyHidden>{t(`ear.marks.${verdict}`)}</VisuallyHidden>}
          </button>
        );
      })}
    </div>
  );
}

/** One octave, since any octave counts. In a key it starts on the tonic, and each piano key shows its degree too. */
export function KeyboardAnswer({ question, chosen, sounding, onPress }: Props): ReactElement {
  const { t } = useTranslation('training');
  const low = question.options[0]?.midi_value ?? 0;
  const optionAt = (midi: number): EarOption | undefined =>
    question.options.find(({ midi_value }) => midi_value === midi);
  const marks = question.options.flatMap((option): KeyMark[] => {
    const tone = verdictOf(option, chosen);
    return tone ? [{ midi: option.midi_value ?? low, tone }] : [];
  });
  // The walk home to the tonic lights its keys, all but the first, which stays green.
  const walked =
    sounding?.name === rightOption(question).value &&
    sounding.step > 0 &&
    question.resolution?.[sounding.step]?.midi[0];
  if (walked) marks.push({ midi: low + pitchClass(walked - low), tone: 'lit' });

  return (
    <PianoKeys
      label={t('ear.answers')}
      low={low}
      high={low + 11}
      marks={marks}
      isEnabled={(midi) => optionAt(midi) !== undefined}
      keyLabel={(midi) => {
        const option = optionAt(midi);
        return option && [...noteNames(option.sound), ...(question.key ? [option.label] : [])].join('\n');
      }}
      onPress={(midi) => {
        const option = optionAt(midi);
        if (option) onPress(option);
      }}
    />
  );
}
