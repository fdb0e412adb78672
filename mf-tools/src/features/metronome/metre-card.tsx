import { SUBDIVISIONS } from '@stavelight/shared/audio';
import type { Metre } from '@stavelight/shared/score';
import { Card, Choice } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Pick, wholeNumbers } from '../../common/pick';
import { Hint, Row } from '../../common/tool-page';
import { BEAT_TYPES, COUNT_RANGE, isCompound, metreName, subdivisionAfter, usualAccents } from './metre';
import { useSetup } from './setup';

const USUAL_METRES: Metre[] = [
  { beats: 2, beatType: 2 },
  { beats: 2, beatType: 4 },
  { beats: 3, beatType: 4 },
  { beats: 4, beatType: 4 },
  { beats: 6, beatType: 8 },
];

export function MetreCard(): ReactElement {
  const { t } = useTranslation('tools');
  const { metre, accents, subdivision } = useSetup();
  const choose = (next: Metre): void =>
    useSetup.setState({
      metre: next,
      accents: usualAccents(next),
      subdivision: subdivisionAfter(metre, next, subdivision),
    });

  return (
    <Card title={t('metronome.metre.title')}>
      <Choice
        hideLabel
        label={t('metronome.metre.usual')}
        options={USUAL_METRES.map((usual, value) => ({ value, label: metreName(usual) }))}
        value={USUAL_METRES.findIndex((usual) => metreName(usual) === metreName(metre))}
        onChange={(index) => choose(USUAL_METRES[index] as Metre)}
      />
      <Row>
        <Pick
          label={t('metronome.metre.count')}
          values={wholeNumbers(COUNT_RANGE)}
          value={metre.beats}
          onChange={(beats) => choose({ ...metre, beats })}
        />
        <Pick
          label={t('metronome.metre.beat-type')}
          values={BEAT_TYPES}
          value={metre.beatType}
          onChange={(beatType) => choose({ ...metre, beatType })}
        />
      </Row>
      <Choice
        label={t('metronome.subdivision')}
        columns={4}
        options={SUBDIVISIONS.map((value) => ({ value, label: t(`metronome.subdivisions.${value}`) }))}
        value={subdivision}
        onChange={(value) => useSetup.setState({ subdivision: value })}
      />
      {isCompound(metre) && (
        <Hint>{t('metronome.metre.compound', { metre: metreName(metre), beats: accents.length })}</Hint>
      )}
    </Card>
  );
}
