import {
  Alert,
  Button,
  Card,
  Confetti,
  ConfirmDialog,
  Disclosure,
  Empty,
  Failure,
  Loading,
  Logo,
  Menu,
  Progress,
  Skeleton,
  Tabs,
} from '@stavelight/shared/ui';
import { Download, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { announce } from './announce';
import styles from './component-tests.module.css';

const TONES = ['info', 'success', 'warning', 'error'] as const;
const STATES = ['loading', 'empty', 'failure'] as const;

export function Containers(): ReactNode {
  const { t } = useTranslation('gallery');
  const [parties, setParties] = useState(0);
  return (
    <>
      <Logo />
      <Card title={t('specimen')} aside={t('bpm', { tempo: 96 })}>
        <div>
          <Disclosure title={t('count-in')}>{t('count-in-hint')}</Disclosure>
          <Disclosure title={t('name')}>{t('name-hint')}</Disclosure>
        </div>
        <Button onClick={() => setParties(parties + 1)}>{t('confetti')}</Button>
      </Card>
      {parties > 0 && <Confetti key={parties} />}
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
      {state === 'loading' && (
        <>
          <Loading />
          <Skeleton className={styles.skeleton} />
        </>
      )}
      {state === 'empty' && <Empty headingLevel={2} title={t('empty-title')} />}
      {state === 'failure' && (
        <Failure headingLevel={2} title={t('failure-title')} onRetry={() => setState('loading')} />
      )}
    </Tabs>
  );
}
