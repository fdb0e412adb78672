import { IMPORT_ACCEPT } from '@stavelight/shared/contract';
import { FileButton, type FileButtonProps } from '@stavelight/shared/ui';
import { FileInput } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function ImportButton({ children, ...button }: Omit<FileButtonProps, 'accept'>): ReactElement {
  const { t } = useTranslation('scanner');
  // A phone's picker greys out the files whose type it does not know, and it knows none of these.
  const accept = matchMedia('(pointer: coarse)').matches ? '' : IMPORT_ACCEPT;
  return (
    <FileButton icon={FileInput} accept={accept} {...button}>
      {children ?? t('upload.files.import')}
    </FileButton>
  );
}
