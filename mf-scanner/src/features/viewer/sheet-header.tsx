import { paths, type Sheet, sheetPath } from '@stavelight/shared/contract';
import { useMusicNames, usePlayerState } from '@stavelight/shared/notation';
import { Button, ButtonLink, classNames, IconButton, Menu, type MenuItem, VisuallyHidden } from '@stavelight/shared/ui';
import { FileImage, Flag, Info, MicVocal, Pencil, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { openingKey } from '../../common/labels';
import { barNumbers, useCurrentBar } from './bar-numbers';
import { editorPath } from './editor-path';
import { ExportMenu } from './export-menu';
import styles from './sheet-header.module.css';
import type { ViewerSlots } from './slots';
import type { Rehearsal } from './use-rehearsal';

interface SheetHeaderProps {
  sheet: Sheet;
  rehearsal: Rehearsal;
  slots: ViewerSlots;
  hasOriginal: boolean;
  showsInfo: boolean;
  onShowInfo: (shows: boolean) => void;
  onChange: (sheet: Sheet) => void;
}

export function SheetHeader(props: SheetHeaderProps): ReactElement {
  const { sheet, rehearsal, slots, hasOriginal, showsInfo, onShowInfo, onChange } = props;
  const { score, player, settings, change } = rehearsal;
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'share' | 'report'>();
  const { transposition } = usePlayerState(player);
  const isPrinted = settings.header === 'printed';
  const facts = [
    !isPrinted && score.composer,
    names.key(openingKey(score, transposition), settings.german),
    t('viewer.bar-count', { count: barNumbers(score).at(-1) }),
  ].filter((fact) => typeof fact === 'string');

  const more: (MenuItem | false)[] = [
    {
      label: t('viewer.sing-along'),
      icon: MicVocal,
      onSelect: () => void navigate(sheetPath(sheet.id, paths.singAlong)),
    },
    hasOriginal && {
      label: t(settings.showsOriginal ? 'viewer.original.hide' : 'viewer.original.show'),
      icon: FileImage,
      onSelect: () => change({ showsOriginal: !settings.showsOriginal }),
    },
    { label: t('viewer.report'), icon: Flag, onSelect: () => setDialog('report') },
  ];

  return (
    <header className={classNames(styles.header, isPrinted && styles.printed)}>
      <div className={styles.titles}>
        <h1>{isPrinted ? <VisuallyHidden>{sheet.title}</VisuallyHidden> : sheet.title}</h1>
        <p className={styles.facts}>
          {facts.map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
        </p>
      </div>
      <div className={styles.actions}>
        {sheet.is_owner && <EditLink rehearsal={rehearsal} />}
        <Button size="sm" icon={Share2} className={styles.share} onClick={() => setDialog('share')}>
          {t('viewer.share')}
        </Button>
        <ExportMenu {...{ sheet, rehearsal }} />
        <IconButton
          icon={Info}
          label={t('viewer.info.title')}
          aria-pressed={showsInfo}
          onClick={() => onShowInfo(!showsInfo)}
        />
        <Menu label={t('viewer.more')} items={more.filter((item) => item !== false)} />
      </div>
      {dialog === 'share' && <slots.ShareDialog {...{ sheet, onChange }} onClose={() => setDialog(undefined)} />}
      {dialog === 'report' && <slots.ReportDialog sheet={sheet} onClose={() => setDialog(undefined)} />}
    </header>
  );
}

function EditLink({ rehearsal: { sheetId, player } }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <ButtonLink size="sm" icon={Pencil} to={editorPath(sheetId, useCurrentBar(player))}>
      {t('viewer.edit')}
    </ButtonLink>
  );
}
