import { flash } from '@stavelight/shared/runtime';
import {
  Alert,
  Button,
  ConfirmDialog,
  Empty,
  Failure,
  Field,
  IconButton,
  Loading,
  Menu,
  Progress,
  Select,
  Slider,
  Switch,
  Tabs,
} from '@stavelight/shared/ui';
import { Download, Play, Repeat, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './component-tests.module.css';

const SIZES = ['3xl', '2xl', 'xl', 'lg', 'md', 'sm', 'xs'];
const COLOURS = ['brand', 'action', 'accent', 'accent-soft', 'text', 'text-muted', 'border', 'surface', 'error'];
const TONES = ['info', 'success', 'warning', 'error'] as const;
const STATES = ['loading', 'empty', 'failure'] as const;

function announce(action: string): void {
  flash({ tone: 'info', key: 'gallery:flash', values: { action } });
}

export function TypeScale(): ReactNode {
  const { t } = useTranslation('gallery');
  return SIZES.map((size) => (
    <p key={size} className={styles.typeRow}>
      <code>{size}</code>
      <span className={size.endsWith('xl') ? styles.display : undefined} style={{ fontSize: `var(--text-${size})` }}>
        {t('specimen')}
      </span>
    </p>
  ));
}

export function Colours(): ReactNode {
  return (
    <ul className={styles.swatches}>
      {COLOURS.map((name) => (
        <li key={name}>
          <span style={{ background: `var(--color-${name})` }} />
          <code>{name}</code>
        </li>
      ))}
    </ul>
  );
}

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
    </div>
  );
}

export function Inputs(): ReactNode {
  const { t } = useTranslation('gallery');
  const [tempo, setTempo] = useState(96);
  const [semitones, setSemitones] = useState(-3);
  const [countIn, setCountIn] = useState(true);
  return (
    <>
      <Field label={t('composer')} hint={t('name-hint')} />
      <Field label={t('name')} error={t('name-error')} defaultValue="Op" />
      <Select label={t('instrument')}>
        <option>{t('piano')}</option>
        <option>{t('choir')}</option>
      </Select>
      <Slider label={t('tempo')} min={20} max={250} value={tempo} valueText={t('bpm', { tempo })} onChange={setTempo} />
      <Slider label={t('transposition')} min={-12} max={12} origin={0} value={semitones} onChange={setSemitones} />
      <Switch label={t('count-in')} hint={t('count-in-hint')} checked={countIn} onChange={setCountIn} />
    </>
  );
}

export function Layers(): ReactNode {
  const { t } = useTranslation('gallery');
  const [open, setOpen] = useState(false);
  const item = (key: string) => ({ label: t(key), onSelect: () => announce(t(key)) });
  const close = (): void => setOpen(false);
  return (
    <>
      <div className={styles.row}>
        <Button onClick={() => setOpen(true)}>{t('open-dialog')}</Button>
        <Button onClick={() => announce(t('show-flash'))}>{t('show-flash')}</Button>
        <Menu
          label={t('more')}
          heading={t('specimen')}
          items={[
            { ...item('play'), icon: Play },
            { ...item('export'), icon: Download },
            { ...item('delete'), icon: Trash2, destructive: true },
          ]}
        />
      </div>
      {open && (
        <ConfirmDialog
          title={t('specimen')}
          description={t('dialog-text')}
          confirmLabel={t('play')}
          onConfirm={close}
          onClose={close}
        />
      )}
      {TONES.map((tone) => (
        <Alert key={tone} tone={tone} title={t('specimen')}>
          {t('alert')}
        </Alert>
      ))}
      <Progress label={t('progress')} percent={62} />
      <Progress label={t('progress')} />
    </>
  );
}

export function States(): ReactNode {
  const { t } = useTranslation('gallery');
  const [state, setState] = useState<(typeof STATES)[number]>('empty');
  return (
    <Tabs label={t('states')} tabs={STATES.map((id) => ({ id, label: t(id) }))} selected={state} onSelect={setState}>
      {state === 'loading' && <Loading />}
      {state === 'empty' && <Empty headingLevel={2} title={t('empty-title')} />}
      {state === 'failure' && (
        <Failure headingLevel={2} title={t('failure-title')} onRetry={() => setState('loading')} />
      )}
    </Tabs>
  );
}
