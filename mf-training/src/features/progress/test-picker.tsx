import {
  EAR_CATEGORIES,
  LEVELS,
  type Level,
  type TestArea,
  type TestWidget,
  VOCAL_CATEGORIES,
} from '@stavelight/shared/contract';
import { useSession } from '@stavelight/shared/runtime';
import { Button, Choice, Dialog } from '@stavelight/shared/ui';
import {
  BookOpen,
  ChartNoAxesColumnIncreasing,
  type LucideIcon,
  MoveVertical,
  Music2,
  Piano,
  Shuffle,
} from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { testPath } from '../../common/addresses';
import styles from './progress.module.css';
import type { SheetChoice } from './sheet-fields';

interface Props {
  area: TestArea;
  /** For the suggested levels, once they have loaded. */
  widgets?: Partial<Record<string, TestWidget>>;
  /** Opens on a test from this sheet. */
  sheetId?: string;
  onClose: () => void;
}

// It names parts through the notation code, which a progress page has no other use for.
const SheetFields = lazy(async () => ({ default: (await import('./sheet-fields')).SheetFields }));

const SHEETS = 'sheets';
const ICONS: Record<string, LucideIcon> = {
  pitches: Music2,
  scales: ChartNoAxesColumnIncreasing,
  intervals: MoveVertical,
  chords: Piano,
  mixed: Shuffle,
  [SHEETS]: BookOpen,
};

export function TestPicker({ area, widgets, sheetId, onClose }: Props): ReactElement {
  const { t } = useTranslation('training');
  const navigate = useNavigate();
  const user = useSession((session) => session.user);
  const [category, setCategory] = useState(sheetId ? SHEETS : undefined);
  const [chosenLevel, setLevel] = useState<Level>();
  const [sheet, setSheet] = useState<SheetChoice>({ sheet_id: sheetId });
  const [hasTried, setTried] = useState(false);

  const categories = area === 'vocal' ? VOCAL_CATEGORIES : [...EAR_CATEGORIES, ...(user ? [SHEETS] : [])];
  const asked = category === SHEETS ? 'intervals' : category;
  const suggested = asked ? (widgets?.[asked]?.suggested_level ?? user?.starting_level) : undefined;
  const level = chosenLevel ?? suggested;

  function start(): void {
    setTried(true);
    if (!asked || !level || (category === SHEETS && !sheet.sheet_id)) return;
    void navigate(testPath(area, { category: asked, level, ...(category === SHEETS && sheet) }));
  }

  return (
    <Dialog
      title={t('picker.title')}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={start}>
          {t('picker.start')}
        </Button>
      }
    >
      <Choice<string>
        size="lg"
        columns={2}
        label={t('picker.category')}
        options={categories.map((value) => ({ value, label: t(`categories.${value}`), icon: ICONS[value] }))}
        value={category}
        error={hasTried && !category ? t('picker.no-category') : undefined}
        onChange={setCategory}
      />
      <Suspense>
        {category === SHEETS && (
          <SheetFields choice={sheet} isMissing={hasTried && !sheet.sheet_id} onChange={setSheet} />
        )}
      </Suspense>
      <Choice
        size="lg"
        columns={2}
        label={t('picker.level')}
        options={LEVELS.map((value) => ({
          value,
          label: t(`levels.${value}`),
          hint: value === suggested ? t('picker.suggested') : undefined,
        }))}
        value={level}
        error={hasTried && !level ? t('picker.no-level') : undefined}
        onChange={setLevel}
      />
      <p aria-live="polite" className={styles.syllabus}>
        {category && level && t([`picker.${area}.${category}.${level}`, `picker.${area}.${category}.any`])}
      </p>
    </Dialog>
  );
}
