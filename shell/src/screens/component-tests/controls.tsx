import { paths } from '@stavelight/shared/contract';
import {
  Button,
  ButtonLink,
  Choice,
  EmailField,
  Field,
  FileButton,
  IconButton,
  PianoKeys,
  Select,
  Slider,
  Stepper,
  Switch,
  TextArea,
  TranspositionStepper,
} from '@stavelight/shared/ui';
import { Download, Mic, Piano, Play, Repeat, Trash2, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { announce } from './announce';
import styles from './component-tests.module.css';

const METRES = ['2/4', '3/4', '4/4', '6/8'];
const MIDDLE_C = 60;

export function Buttons(): ReactNode {
  const { t } = useTranslation('gallery');
  const [looping, setLooping] = useState(true);
  const labelled = (key: string) => ({ children: t(key), onClick: () => announce(t(key)) });
  return (
    <div className={styles.row}>
      <Button variant="primary" size="lg" icon={Play} {...labelled('play')} />
      <Button icon={Download} {...labelled('export')} />
      <Button variant="ghost" {...labelled('more')} />
      <IconButton icon={Repeat} label={t('loop')} aria-pressed={looping} onClick={() => setLooping(!looping)} />
      <Button variant="danger" size="sm" icon={Trash2} {...labelled('delete')} />
      <Button variant="primary" busy {...labelled('saving')} />
      <Button disabled {...labelled('disabled')} />
      <FileButton icon={Upload} accept="image/*" onFiles={([file]) => announce(file?.name ?? '')}>
        {t('file')}
      </FileButton>
      <ButtonLink to={paths.tools}>{t('link')}</ButtonLink>
    </div>
  );
}

export function Inputs(): ReactNode {
  const { t } = useTranslation('gallery');
  const [tempo, setTempo] = useState(96);
  const [email, setEmail] = useState('');
  const [countIn, setCountIn] = useState(true);
  return (
    <>
      <Field label={t('composer')} hint={t('name-hint')} />
      <Field label={t('name')} error={t('name-error')} defaultValue="Op" />
      <EmailField value={email} validate={email !== ''} onChange={setEmail} />
      <TextArea label={t('notes')} rows={2} />
      <Select label={t('instrument')}>
        <option>{t('piano')}</option>
        <option>{t('choir')}</option>
      </Select>
      <Slider label={t('tempo')} min={20} max={250} value={tempo} valueText={t('bpm', { tempo })} onChange={setTempo} />
      <Switch label={t('count-in')} hint={t('count-in-hint')} checked={countIn} onChange={setCountIn} />
    </>
  );
}

export function Choices(): ReactNode {
  const { t } = useTranslation('gallery');
  const [metre, setMetre] = useState('3/4');
  const [instrument, setInstrument] = useState('choir');
  const instruments = [
    { value: 'piano', label: t('piano'), icon: Piano },
    { value: 'choir', label: t('choir'), icon: Mic },
  ];
  return (
    <>
      <Choice
        label={t('metre')}
        options={METRES.map((value) => ({ value, label: value }))}
        value={metre}
        onChange={setMetre}
      />
      <Choice
        label={t('instrument')}
        size="lg"
        columns={2}
        options={instruments}
        value={instrument}
        onChange={setInstrument}
      />
    </>
  );
}

export function Music(): ReactNode {
  const { t } = useTranslation('gallery');
  const [tempo, setTempo] = useState(96);
  const [semitones, setSemitones] = useState(-3);
  const [root, setRoot] = useState(MIDDLE_C);
  return (
    <>
      <Stepper
        label={t('tempo')}
        lessLabel={t('slower')}
        moreLabel={t('faster')}
        value={tempo}
        valueText={t('bpm', { tempo })}
        range={{ min: 20, max: 250 }}
        onChange={setTempo}
      />
      <TranspositionStepper value={semitones} onChange={setSemitones} />
      <PianoKeys label={t('piano')} low={MIDDLE_C} high={MIDDLE_C + 12} marks={[{ midi: root }]} onPress={setRoot} />
    </>
  );
}
