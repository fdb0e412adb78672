import { Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ViewSettings } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';

type Flag = { [Name in keyof ViewSettings]-?: ViewSettings[Name] extends boolean ? Name : never }[keyof ViewSettings];

export function SettingSwitch({
  rehearsal: { settings, change },
  name,
}: {
  rehearsal: Rehearsal;
  name: Flag;
}): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <Switch
      label={t(`viewer.switches.${name}`)}
      checked={settings[name]}
      onChange={(isOn) => change({ [name]: isOn })}
    />
  );
}
