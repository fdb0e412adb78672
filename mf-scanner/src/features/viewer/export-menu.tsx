import { paths, type Sheet, sheetPath } from '@stavelight/shared/contract';
import { signed } from '@stavelight/shared/i18n';
import { output } from '@stavelight/shared/runtime';
import { transpose, writeAbc, writeMusicXml } from '@stavelight/shared/score';
import { fileName, Menu, type MenuItem, MUSICXML_TYPE, saveFile } from '@stavelight/shared/ui';
import { AudioLines, Download, FileCode, FileMusic, KeyboardMusic, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { transposedSuffix } from '../../common/labels';
import { printQuery } from '../../common/print-options';
import { numbersOf } from './bar-numbers';
import { saveWav } from './save-wav';
import { midiAsHeard } from './settings/to-playback';
import type { Rehearsal } from './use-rehearsal';

/** MusicXML is the music as written, unless asked for transposed. The other files are in the chosen key. */
export function ExportMenu({ sheet, rehearsal }: { sheet: Sheet; rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const navigate = useNavigate();
  const { timeline, playback, settings } = rehearsal;
  const { transposition, loop, toneNames, german, tablature } = settings;
  const score = { ...rehearsal.score, title: sheet.title };
  const named = (extension: string): string => fileName(sheet.title, extension, transposedSuffix(transposition));
  const printPath = `${sheetPath(sheet.id, paths.pdfExport)}${printQuery({ transposition, toneNames, german, tablature })}`;

  const items: (MenuItem | false)[] = [
    { label: t('viewer.export.pdf'), icon: Printer, onSelect: () => void navigate(printPath) },
    output.isSupported() && {
      label: loop ? t('viewer.export.wav-loop', numbersOf(score, loop)) : t('viewer.export.wav'),
      icon: AudioLines,
      onSelect: () => void saveWav(timeline, playback, named('wav')),
    },
    {
      label: t('viewer.export.musicxml'),
      icon: FileMusic,
      onSelect: () => saveFile(writeMusicXml(score), MUSICXML_TYPE, fileName(sheet.title, 'xml')),
    },
    transposition !== 0 && {
      label: t('viewer.export.transposed', { semitones: signed(transposition) }),
      icon: FileMusic,
      onSelect: () => saveFile(writeMusicXml(transpose(score, transposition)), MUSICXML_TYPE, named('xml')),
    },
    {
      label: t('viewer.export.midi'),
      icon: KeyboardMusic,
      onSelect: () => saveFile(midiAsHeard(score, timeline, playback), 'audio/midi', named('mid')),
    },
    {
      label: t('viewer.export.abc'),
      icon: FileCode,
      // The text as it was typed may hold what the score cannot, such as ornaments.
      onSelect: () => {
        const text = (transposition === 0 && sheet.abc_notation) || writeAbc(transpose(score, transposition)).text;
        saveFile(text, 'text/vnd.abc', named('abc'));
      },
    },
  ];
  const label = t('viewer.export.label');
  return <Menu label={label} heading={label} icon={Download} items={items.filter((item) => item !== false)} />;
}
