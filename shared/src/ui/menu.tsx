import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { IconButton, type IconButtonProps } from './button';
import { classNames } from './class-names';
import styles from './menu.module.css';
import { moveFocus } from './move-focus';
import sheet from './sheet.module.css';
import { useModal } from './use-modal';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  destructive?: boolean;
  onSelect: () => void;
}

export interface MenuProps extends Pick<IconButtonProps, 'label' | 'variant' | 'className'> {
  icon?: LucideIcon;
  /** What the items act on, shown above them. */
  heading?: string;
  items: MenuItem[];
}

/** An icon button with a list of actions: beside the button, or a bottom sheet on a phone. */
export function Menu({ icon = Ellipsis, heading, items, ...button }: MenuProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconButton
        {...button}
        icon={icon}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      {anchor && <OpenMenu {...{ heading, items, anchor }} label={button.label} onClose={() => setAnchor(undefined)} />}
    </>
  );
}

type OpenMenuProps = Pick<MenuProps, 'label' | 'heading' | 'items'> & { anchor: HTMLElement; onClose: () => void };

function OpenMenu({ label, heading, items, anchor, onClose }: OpenMenuProps): ReactElement {
  const [place, setPlace] = useState(() => placeBeside(anchor));
  // Turning a phone moves the button.
  useEffect(() => {
    const follow = (): void => setPlace(placeBeside(anchor));
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, [anchor]);
  return (
    <dialog {...useModal(onClose)} className={classNames(sheet.sheet, styles.menu)} style={place} aria-label={label}>
      {heading && <p className={styles.heading}>{heading}</p>}
      <div
        role="menu"
        tabIndex={-1}
        aria-label={label}
        className={styles.items}
        onKeyDown={(event) => {
          moveFocus(event, 'menuitem', 'vertical');
          if (event.key !== 'Tab') return;
          event.preventDefault();
          onClose();
        }}
      >
        {items.map(({ label: text, icon: Icon, destructive, onSelect }, index) => (
          <button
            key={text}
            type="button"
            role="menuitem"
            data-autofocus={index === 0 || undefined}
            className={classNames(styles.item, destructive && styles.destructive)}
            onClick={() => {
              onClose();
              onSelect();
            }}
          >
            {Icon && <Icon aria-hidden size={19} />}
            {text}
          </button>
        ))}
      </div>
    </dialog>
  );
}

const GAP_PX = 6;

/** Opens towards the middle of the window, where there is most room. */
function placeBeside(button: HTMLElement): CSSProperties {
  const anchor = button.getBoundingClientRect();
  const { innerWidth, innerHeight } = window;
  const opensUp = anchor.top > innerHeight / 2;
  const opensLeft = anchor.left > innerWidth / 2;
  const inset = [
    opensUp ? 'auto' : `${anchor.bottom + GAP_PX}px`,
    opensLeft ? `${innerWidth - anchor.right}px` : 'auto',
    opensUp ? `${innerHeight - anchor.top + GAP_PX}px` : 'auto',
    opensLeft ? 'auto' : `${anchor.left}px`,
  ];
  const room = (opensUp ? anchor.top : innerHeight - anchor.bottom) - 2 * GAP_PX;
  return { '--menu-inset': inset.join(' '), '--menu-room': `${room}px` } as CSSProperties;
}
